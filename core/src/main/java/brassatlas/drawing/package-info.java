/** A board as paths, circles and text, in hundredths of a cell: the one geometry of the page, SVG and PDF. */
@NullMarked
package brassatlas.drawing;

import org.jspecify.annotations.NullMarked;
