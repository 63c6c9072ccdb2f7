/** One board within another site's page. */
@NullMarked
package brassatlas.screen.embed;

import org.jspecify.annotations.NullMarked;
