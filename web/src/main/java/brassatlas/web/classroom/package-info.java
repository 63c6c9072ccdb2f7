/** Draws the worksheet form, a set and a pupil's list of puzzles. */
@NullMarked
package brassatlas.web.classroom;

import org.jspecify.annotations.NullMarked;
