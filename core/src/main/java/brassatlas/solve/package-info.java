/** The exact search and the technique solver. All work is bounded by counts, so results are the same everywhere. */
@NullMarked
package brassatlas.solve;

import org.jspecify.annotations.NullMarked;
