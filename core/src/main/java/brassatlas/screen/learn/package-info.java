/** The course: its list of lessons, a lesson with its worked example, and the drills. */
@NullMarked
package brassatlas.screen.learn;

import org.jspecify.annotations.NullMarked;
