/** Draws the guided first games. */
@NullMarked
package brassatlas.web.first;

import org.jspecify.annotations.NullMarked;
