/** What the one board renderer is given: play, lessons, thumbnails, the workshop and print all describe a board this way. */
@NullMarked
package brassatlas.screen.board;

import org.jspecify.annotations.NullMarked;
