/** What follows the last move: the time, where it went, and the result to share. */
@Internal
@NullMarked
package brassatlas.screen.finish;

import brassatlas.api.Internal;
import org.jspecify.annotations.NullMarked;
