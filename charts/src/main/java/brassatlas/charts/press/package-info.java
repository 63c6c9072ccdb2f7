/** Pictures and books as files, by PDFBox. Lengths are in points, and run down from the top of the page. */
@NullMarked
package brassatlas.charts.press;

import org.jspecify.annotations.NullMarked;
