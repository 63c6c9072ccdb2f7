/** Makes puzzles of exactly the kind asked for. All work is counted, so a seed gives one puzzle on every device. */
@NullMarked
package brassatlas.solver.generate;

import org.jspecify.annotations.NullMarked;
