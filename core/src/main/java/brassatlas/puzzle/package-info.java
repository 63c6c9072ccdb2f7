/** The rules: puzzles and half-made drafts, their clues, and plain enumeration. */
@NullMarked
package brassatlas.puzzle;

import org.jspecify.annotations.NullMarked;
