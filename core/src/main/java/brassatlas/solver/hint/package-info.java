/** Finds the easiest next digit on a board, keeps only the steps that it needs, and lays them out for the player. */
@NullMarked
package brassatlas.solver.hint;

import org.jspecify.annotations.NullMarked;
