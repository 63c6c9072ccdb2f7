/** Where walls, labels, seals and notes go. Lengths are in hundredths of a cell. */
@NullMarked
package brassatlas.layout;

import org.jspecify.annotations.NullMarked;
