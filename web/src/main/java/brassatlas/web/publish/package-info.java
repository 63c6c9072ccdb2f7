/** A puzzle as a picture, or as HTML for another site. */
@NullMarked
package brassatlas.web.publish;

import org.jspecify.annotations.NullMarked;
