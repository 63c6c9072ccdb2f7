/** The play screen: opening or dealing a board, playing it, and its finish. */
@NullMarked
package brassatlas.app.play;

import org.jspecify.annotations.NullMarked;
