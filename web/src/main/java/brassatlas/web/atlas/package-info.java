/** Draws the atlas. */
@NullMarked
package brassatlas.web.atlas;

import org.jspecify.annotations.NullMarked;
