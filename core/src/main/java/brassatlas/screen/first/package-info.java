/** The tiny guided board with which each game begins. */
@Internal
@NullMarked
package brassatlas.screen.first;

import brassatlas.api.Internal;
import org.jspecify.annotations.NullMarked;
