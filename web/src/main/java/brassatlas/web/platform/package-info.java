/** The browser's storage, clocks, files and workers, behind the ports that the presenters use. */
@NullMarked
package brassatlas.web.platform;

import org.jspecify.annotations.NullMarked;
