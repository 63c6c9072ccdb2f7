/** Trains the network that reads labels. Only the Maven profile {@code train} compiles this. */
@NullMarked
package brassatlas.training;

import org.jspecify.annotations.NullMarked;
