/** Lessons, drills, and the pages of How to play. */
@NullMarked
package brassatlas.app.learn;

import org.jspecify.annotations.NullMarked;
