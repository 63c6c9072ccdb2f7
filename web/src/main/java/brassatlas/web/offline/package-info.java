/** Playing without a network: the service worker, and the page's side of installing and updating. */
@NullMarked
package brassatlas.web.offline;

import org.jspecify.annotations.NullMarked;
