/** One board from its opening to its leaving: moves, clock, mistakes, saving and what the attempt earns. */
@NullMarked
package brassatlas.app.live;

import org.jspecify.annotations.NullMarked;
