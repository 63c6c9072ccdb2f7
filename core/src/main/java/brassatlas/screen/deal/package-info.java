/** Choosing and dealing a new board. */
@NullMarked
package brassatlas.screen.deal;

import org.jspecify.annotations.NullMarked;
