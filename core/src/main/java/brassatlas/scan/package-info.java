/** Reads puzzles from pictures, and says what it is unsure of. {@link brassatlas.scan.PictureReader} is the way in. To give the same result on every platform, it uses only whole numbers and the exactly rounded operations of {@code double}. */
@NullMarked
package brassatlas.scan;

import org.jspecify.annotations.NullMarked;
