/** The browser's storage and clocks. */
@NullMarked
package brassatlas.web.storage;

import org.jspecify.annotations.NullMarked;
