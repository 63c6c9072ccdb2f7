/** A finished solve, to watch, scrub and review. */
@NullMarked
package brassatlas.screen.replay;

import org.jspecify.annotations.NullMarked;
