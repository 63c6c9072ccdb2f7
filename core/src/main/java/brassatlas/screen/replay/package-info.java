/** A finished solve, to watch, scrub and review. */
@Internal
@NullMarked
package brassatlas.screen.replay;

import brassatlas.api.Internal;
import org.jspecify.annotations.NullMarked;
