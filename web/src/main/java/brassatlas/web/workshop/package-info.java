/** The workshop's screen. */
@NullMarked
package brassatlas.web.workshop;

import org.jspecify.annotations.NullMarked;
