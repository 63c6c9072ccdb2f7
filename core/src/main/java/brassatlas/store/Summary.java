package brassatlas.store;

import brassatlas.game.Attempt;
import brassatlas.game.Finish;
import brassatlas.game.Origin;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import java.util.Optional;

/**
 * What a list shows of a save.
 *
 * @param name identifies the save to {@link Inventory#delete} and {@link Backup#ofSaved}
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
    /** Throws {@link MalformedException} where the save's puzzle or digits cannot be read. */
    static Summary of(Save save, long now) {
        Puzzle puzzle = save.puzzle();
        Attempt attempt = save.attemptAt(now);
        // With no attempt under way, the board is listed by the finish that stands, whose replay is the one kept.
        Finish finish = attempt.isSolved() || attempt.phase() == Attempt.Phase.WAITING ? save.finish() : null;
        return new Summary(
                save.name(),
                save.origin(),
                puzzle,
                save.level(),
                save.grid(puzzle),
                finish == null ? attempt.millis() : finish.millis(),
                finish != null,
                save.written(),
                Optional.of(save.set()).filter(set -> !set.isEmpty()));
    }

    /** The cells that hold a digit, givens included. */
    public int filled() {
        return digits.filledCount();
    }
}
