/** Pointers, keys and the controller, turned into strokes and commands. */
@NullMarked
package brassatlas.input;

import org.jspecify.annotations.NullMarked;
