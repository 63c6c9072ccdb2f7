/** The section that leads to the workshop and the worksheets. */
@NullMarked
package brassatlas.web.make;

import org.jspecify.annotations.NullMarked;
