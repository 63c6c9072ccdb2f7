package brassatlas.text;

import brassatlas.play.Board;
import brassatlas.play.Edits;
import brassatlas.play.Mode;
import brassatlas.play.Move;
import brassatlas.puzzle.Digits;
import brassatlas.records.Attempt;
import java.util.ArrayList;
import java.util.List;

/** What a screen reader hears as the board changes. */
public final class MoveWords {
    private MoveWords() {}

    public static String change(Board before, Board after) {
        List<Move.Change> changes = before.moveTo(after).changes();
        List<Move.Change> entries = new ArrayList<>(changes);
        entries.removeIf(change -> change.digit() == before.digit(change.cell()));
        List<Move.Change> told = entries.isEmpty() ? changes : entries;
        if (told.size() != 1) {
            return PuzzleWords.counted(told.size(), "cell") + " changed.";
        }
        Move.Change change = told.get(0);
        String contents = change.digit() != 0
                ? String.valueOf(change.digit())
                : change.notes() == Digits.NONE ? "empty" : "notes " + BoardWords.digits(change.notes());
        return PuzzleWords.capitalized(PuzzleWords.cell(after.size(), change.cell())) + ": " + contents + ".";
    }

    /** Follows {@link #change} where there is more to tell. */
    public static String outcome(Board board, Attempt attempt) {
        if (attempt.isSolved()) {
            return " Solved in " + RecordWords.time(attempt.millis()) + ".";
        } else if (attempt.isLost()) {
            return " " + PlayWords.CHALLENGE_LOST;
        } else if (board.digits().isFull()) {
            return " " + PlayWords.FULL_BUT_WRONG;
        } else if (!Edits.enterSingleNotes(board).isEmpty()) {
            return " " + PlayWords.SINGLE_NOTES;
        }
        return attempt.mode() == Mode.CHALLENGE && attempt.mistakes() > 0
                ? " " + PuzzleWords.counted(attempt.mistakes(), "mistake") + " so far."
                : "";
    }

    public static String notesMode(boolean on) {
        return on ? "Notes on." : "Notes off.";
    }
}
