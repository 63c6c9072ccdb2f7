/** The worker's side of the workshop: how many answers a draft has, why it has none, and what would give it one. */
@NullMarked
package brassatlas.solver.workshop;

import org.jspecify.annotations.NullMarked;
