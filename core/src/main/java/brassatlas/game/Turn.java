package brassatlas.game;

import brassatlas.puzzle.Grid;
import java.util.List;

/**
 * One event of a journal, with the board on either side of it.
 *
 * @param millis the attempt's clock, or {@link Event.Timed#UNKNOWN}
 */
public record Turn(Board before, Event event, int millis, Board after) {
    /** The wrong entries that the player stood by here: none for Undo and Redo, or while supposing. */
    public List<Integer> mistakes(Grid answer) {
        boolean commits = event == Event.Mark.KEEP || (event instanceof Move && !after.isSupposing());
        if (!commits) {
            return List.of();
        }
        List<Integer> cells = after.enteredSince(before.committed());
        cells.retainAll(after.wrongEntries(answer));
        return cells;
    }
}
