package brassatlas.app.play;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the panel beside the board shows: one thing at a time. */
public sealed interface Panel {
    /** What the player has opened. Opening one closes the last; the other panels follow from the board. */
    sealed interface Opened extends Panel {}

    /** The panels that follow from the board and need no detail. */
    enum Plain implements Panel {
        /** The rules in a sentence, before the first move. */
        WELCOME,
        CLOCK_NOTICE,
        PAUSED,
        CHALLENGE_LOST,
        FULL_BUT_WRONG,
        /** Every empty cell has one note, which the player may take for an entry. */
        SINGLE_NOTES,
        /** The cursor is on a given, or on a cell with no clue. */
        NO_CLUE
    }

    /** The cursor's clues, enlarged. */
    record Clues(List<Clue> clues) implements Panel {}

    /** Several selected cells. */
    record Selected(Puzzle puzzle, List<Integer> cells) implements Panel {
        public Totals totals() {
            return Totals.of(puzzle, cells);
        }
    }

    /** The panels that wait for a choice. */
    enum Choosing implements Opened {
        COLOUR,
        /** The next digit on the pad locks its highlight. */
        LOCK
    }

    /** A hint, at any of its stages. */
    record Hinting(HintFlow flow) implements Opened {}

    /** What Check found. */
    record Checked(Findings findings) implements Opened {}

    /** A seal with its two pairs. */
    record Inspected(Inspection inspection) implements Opened {}

    /** The combinations of the cursor's clue, or of the seal whose inspection they were opened from. */
    record Listed(@Nullable Inspection inspection) implements Opened {}
}
