/** Draws the play screen, and hands its input to the presenter. */
@NullMarked
package brassatlas.web.play;

import org.jspecify.annotations.NullMarked;
