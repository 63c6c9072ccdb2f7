package brassatlas.game;

import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Lists;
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
        return Lists.where(after.enteredSince(before.committed()), cell -> after.digit(cell) != answer.digit(cell));
    }
}
