/** Pictures and books as files, by PDFBox. Lengths are in points, and run down from the top of the page. */
@Internal
@NullMarked
package brassatlas.charts.press;

import brassatlas.api.Internal;
import org.jspecify.annotations.NullMarked;
