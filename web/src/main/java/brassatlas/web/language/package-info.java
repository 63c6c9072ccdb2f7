/** The chosen language in a browser: its catalogue, its formats, and the ways to choose it. */
@NullMarked
package brassatlas.web.language;

import org.jspecify.annotations.NullMarked;
