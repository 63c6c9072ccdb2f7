/** Draws Home. */
@NullMarked
package brassatlas.web.home;

import org.jspecify.annotations.NullMarked;
