/** Draws the paths of Learn, their lessons and drills, and How to play. */
@NullMarked
package brassatlas.web.learn;

import org.jspecify.annotations.NullMarked;
