/** The tiny guided board with which each game begins. */
@NullMarked
package brassatlas.screen.first;

import org.jspecify.annotations.NullMarked;
