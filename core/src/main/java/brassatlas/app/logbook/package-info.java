/** What the player has played: saved boards, the calendar, times, replays and races, and opening a file or a text. */
@NullMarked
package brassatlas.app.logbook;

import org.jspecify.annotations.NullMarked;
