/** Finds the grids in a picture, and flattens them. It knows nothing of clues. */
@NullMarked
package brassatlas.scan.grid;

import org.jspecify.annotations.NullMarked;
