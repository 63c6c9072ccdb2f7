/** Draws Home and the atlas. */
@NullMarked
package brassatlas.web.home;

import org.jspecify.annotations.NullMarked;
