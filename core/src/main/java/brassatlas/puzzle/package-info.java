/** Puzzles, their clues and plain enumeration: the only statement of the rules. */
@NullMarked
package brassatlas.puzzle;

import org.jspecify.annotations.NullMarked;
