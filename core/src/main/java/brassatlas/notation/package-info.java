/** Puzzles as text: our code, other programs' game IDs, and the forms that people type. */
@NullMarked
package brassatlas.notation;

import org.jspecify.annotations.NullMarked;
