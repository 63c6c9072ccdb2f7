/** Steps, certificates and the plain checker that replays them, which shares nothing with the solver. */
@NullMarked
package brassatlas.proof;

import org.jspecify.annotations.NullMarked;
