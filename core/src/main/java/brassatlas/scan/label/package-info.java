/** The small network that reads the text of one clue. */
@NullMarked
package brassatlas.scan.label;

import org.jspecify.annotations.NullMarked;
