/** The guided first game, How to play, and the course with its drills. */
@NullMarked
package brassatlas.app.learn;

import org.jspecify.annotations.NullMarked;
