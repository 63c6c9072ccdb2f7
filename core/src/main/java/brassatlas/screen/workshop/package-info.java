/** The workshop, where a puzzle is copied or set. */
@NullMarked
package brassatlas.screen.workshop;

import org.jspecify.annotations.NullMarked;
