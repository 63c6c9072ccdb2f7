/** The list of every saved board, with backup. */
@NullMarked
package brassatlas.screen.saves;

import org.jspecify.annotations.NullMarked;
