/** The engine's part of the course: it finds drills in dealt puzzles, and judges the player's moves in them. */
@NullMarked
package brassatlas.solver.drill;

import org.jspecify.annotations.NullMarked;
