/** The one board renderer, for play, lessons, thumbnails, the workshop and print. */
@NullMarked
package brassatlas.web.board;

import org.jspecify.annotations.NullMarked;
