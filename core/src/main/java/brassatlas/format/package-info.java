/** Puzzles as text: our code, other programs' game IDs, and the forms that people type. */
@NullMarked
package brassatlas.format;

import org.jspecify.annotations.NullMarked;
