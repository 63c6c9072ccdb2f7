/** What the player has played: saved boards, the archive, replays, claims, and opening a file or a text. */
@NullMarked
package brassatlas.app.logbook;

import org.jspecify.annotations.NullMarked;
