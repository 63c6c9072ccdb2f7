/** The command line, which solves, makes, publishes and proves puzzles. */
@NullMarked
package brassatlas.charts;

import org.jspecify.annotations.NullMarked;
