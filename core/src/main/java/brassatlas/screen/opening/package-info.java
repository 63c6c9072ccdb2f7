/** From a route to a board in play: reading, finding, dealing and proving, before anything is saved. */
@NullMarked
package brassatlas.screen.opening;

import org.jspecify.annotations.NullMarked;
