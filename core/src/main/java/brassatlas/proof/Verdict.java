package brassatlas.proof;

import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import java.util.List;

/** How many answers a puzzle has. */
public sealed interface Verdict {
    /**
     * The puzzle has one answer, and can be played.
     *
     * @param techniques those that its deduction needs, from the easiest
     */
    record Proved(Puzzle puzzle, Grid answer, Level level, List<Technique> techniques) implements Verdict {}

    /** Why a puzzle cannot be played. */
    enum Unplayable implements Verdict {
        NO_ANSWER,
        SEVERAL_ANSWERS,
        /** The work budget ran out first. */
        UNDECIDED
    }
}
