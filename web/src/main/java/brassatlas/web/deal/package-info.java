/** The New dialog. */
@NullMarked
package brassatlas.web.deal;

import org.jspecify.annotations.NullMarked;
