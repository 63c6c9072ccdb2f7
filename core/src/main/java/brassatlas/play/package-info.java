/** A board in play: immutable boards, moves, history and clocks. The answer comes in as data. */
@NullMarked
package brassatlas.play;

import org.jspecify.annotations.NullMarked;
