/** The atlas screen. */
@NullMarked
package brassatlas.screen.atlas;

import org.jspecify.annotations.NullMarked;
