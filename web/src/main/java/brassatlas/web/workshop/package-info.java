/** Draws Make, the workshop and the scan screen. */
@NullMarked
package brassatlas.web.workshop;

import org.jspecify.annotations.NullMarked;
