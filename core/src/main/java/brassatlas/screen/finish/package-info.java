/** What follows the last move: the time, where it went, and the result to share. */
@NullMarked
package brassatlas.screen.finish;

import org.jspecify.annotations.NullMarked;
