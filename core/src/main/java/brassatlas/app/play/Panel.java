package brassatlas.app.play;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Seal;
import java.util.List;

/** What the panel beside the board shows: one thing at a time. */
public sealed interface Panel {
    /** Panels whose contents need no detail, or come from the {@link HintFlow}. */
    enum Plain implements Panel {
        /** The rules in a sentence, before the first move. */
        WELCOME,
        CLOCK_NOTICE,
        PAUSED,
        CHALLENGE_LOST,
        HINT,
        FULL_BUT_WRONG,
        /** Every empty cell has one note, which the player may take for an entry. */
        SINGLE_NOTES,
        CHOOSING_LOCK,
        /** The cursor is on a given, or on a cell with no clue. */
        NO_CLUE,
        COLOURS
    }

    /** What Check found. */
    record Checked(Findings findings) implements Panel {}

    /** A seal with its two pairs. */
    record Inspected(Seal seal) implements Panel {}

    /** The cursor's clues, enlarged. */
    record Clues(List<Clue> clues) implements Panel {}

    /** Several selected cells. */
    record Selected(Totals totals) implements Panel {}

    /** A clue's combinations. */
    record Listed(Clue clue) implements Panel {}
}
