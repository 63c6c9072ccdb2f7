/** Draws the logbook, replays, claims and the Open screen. */
@NullMarked
package brassatlas.web.logbook;

import org.jspecify.annotations.NullMarked;
