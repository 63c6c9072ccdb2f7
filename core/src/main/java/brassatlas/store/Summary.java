package brassatlas.store;

import brassatlas.game.Origin;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import java.util.Optional;

/**
 * What a list shows of a save.
 *
 * @param name identifies the save to {@link Library#delete} and {@link Library#download}
 * @param digits givens and entries
 * @param millis the attempt's time so far, or at its finish
 * @param played the wall clock when it was last played
 * @param set the teacher's set that it belongs to
 */
public record Summary(
        String name,
        Origin origin,
        Puzzle puzzle,
        Level level,
        Grid digits,
        long millis,
        boolean finished,
        long played,
        Optional<String> set) {
    /** The cells that hold a digit, givens included. */
    public int filled() {
        return digits.filledCount();
    }
}
