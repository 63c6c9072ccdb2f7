/** The workshop, where a puzzle is copied or set. */
@NullMarked
package brassatlas.app.workshop;

import org.jspecify.annotations.NullMarked;
