/** The exact search and the technique solver. All work is bounded by counts, so results are the same everywhere. */
@NullMarked
package brassatlas.solver;

import org.jspecify.annotations.NullMarked;
