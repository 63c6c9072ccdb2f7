/** A board as paths, circles and text, in hundredths of a cell: the one geometry of the page, SVG and PDF. */
@Internal
@NullMarked
package brassatlas.drawing;

import brassatlas.api.Internal;
import org.jspecify.annotations.NullMarked;
