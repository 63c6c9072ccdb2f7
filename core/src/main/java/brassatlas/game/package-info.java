/** A puzzle in play: the board, its moves and history, the clock, and what a finish earns. */
@NullMarked
package brassatlas.game;

import org.jspecify.annotations.NullMarked;
