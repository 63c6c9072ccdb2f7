/** Draws Make and the workshop. */
@NullMarked
package brassatlas.web.workshop;

import org.jspecify.annotations.NullMarked;
