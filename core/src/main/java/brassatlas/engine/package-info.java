/** The requests that screens send to the solver, and how they travel to a worker and back. */
@NullMarked
package brassatlas.engine;

import org.jspecify.annotations.NullMarked;
