/** The ports of a board within another site's page. */
@NullMarked
package brassatlas.web.embed;

import org.jspecify.annotations.NullMarked;
