/** One board within another site's page. */
@Internal
@NullMarked
package brassatlas.screen.embed;

import brassatlas.api.Internal;
import org.jspecify.annotations.NullMarked;
