/** Draws the guided first game, How to play and the course. */
@NullMarked
package brassatlas.web.learn;

import org.jspecify.annotations.NullMarked;
