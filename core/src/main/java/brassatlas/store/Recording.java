package brassatlas.store;

import brassatlas.game.Attempt;
import brassatlas.game.Event;
import brassatlas.game.Pace;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.List;

/** A finished attempt with its timed log, from which a replay, a review and a claim are made. */
public record Recording(Save save, Puzzle puzzle) {
    /** Throws {@link MalformedException} unless the line holds a log that leads to its finish. */
    static Recording read(String line) {
        Save save = SaveText.read(line, SaveText.Journals.TAIL_ONLY);
        Puzzle puzzle = save.puzzle();
        MalformedException.unless(save.attempt().isSolved()
                && !save.journal().isEmpty()
                && save.journal()
                        .replay(puzzle)
                        .board()
                        .digits()
                        .equals(save.board(puzzle).digits()));
        return new Recording(save, puzzle);
    }

    /** The name of its board's save. */
    public String name() {
        return save.name();
    }

    public Attempt attempt() {
        return save.attempt();
    }

    public List<Event.Timed> events() {
        return save.journal().events();
    }

    /** The finished board's digits. */
    public Grid answer() {
        return save.grid(puzzle);
    }

    public Pace pace() {
        return new Pace(save.origin(), puzzle, answer(), events());
    }
}
