/** The player's own calendar, streaks and times. */
@NullMarked
package brassatlas.screen.activity;

import org.jspecify.annotations.NullMarked;
