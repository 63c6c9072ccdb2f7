package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.game.Attempt;
import brassatlas.game.Board;
import brassatlas.game.Clashes;
import brassatlas.game.Edits;
import brassatlas.game.Event;
import brassatlas.game.Mode;
import brassatlas.game.Move;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a screen reader hears as the board changes. */
public final class MoveWords {
    private MoveWords() {}

    /** {@code step} is what the player did, where that is known. */
    public static String change(Board before, @Nullable Event step, Board after) {
        Move move = before.moveTo(after);
        boolean settled = before.isSupposing() && !after.isSupposing();
        if (after.isSupposing() && !before.isSupposing()) {
            return translated(TrialWords.BEGUN);
        } else if (settled && (step == Event.Mark.KEEP || (step == Event.Mark.REDO && move.isEmpty()))) {
            return translated(TrialWords.KEPT);
        } else if (settled && step instanceof Event.Mark) {
            return translated(TrialWords.DROPPED);
        } else if (move.changes().isEmpty() && !move.paints().isEmpty()) {
            return TrialWords.coloured(
                    move.paints().size(), TrialWords.colour(move.paints().get(0).colour()));
        }
        List<Move.Change> entries =
                Lists.where(move.changes(), change -> change.digit() != before.digit(change.cell()));
        List<Move.Change> told = entries.isEmpty() ? move.changes() : entries;
        if (told.size() != 1) {
            return counted(told.size(), "{count} cell changed.", "{count} cells changed.");
        }
        Move.Change change = told.get(0);
        return contents(after.puzzle().values(), change)
                .with("row", change.cell() / after.size() + 1)
                .with("column", change.cell() % after.size() + 1)
                .text();
    }

    /** Follows {@link #change} where a new digit is among the {@code clashes}, which others see at once. */
    public static String fault(Board before, Board after, Clashes clashes) {
        List<Integer> entered = after.enteredSince(before);
        if (Lists.any(clashes.cells(), entered::contains)) {
            return " " + translated(BoardWords.CLASH);
        }
        boolean breaksClue = Lists.any(clashes.clues(), clue -> Lists.any(clue.cells(), entered::contains));
        return breaksClue ? " " + translated(BoardWords.IN_BROKEN_CLUE) : "";
    }

    /** Comes last, where there is more to tell. {@code erred} is whether the move was counted as a mistake. */
    public static String outcome(Board board, Attempt attempt, boolean erred) {
        String more = news(board, attempt, erred);
        return more.isEmpty() ? "" : " " + more;
    }

    private static Message contents(Values values, Move.Change change) {
        if (change.digit() != 0) {
            return Message.of("Row {row}, column {column}: {digit}.").with("digit", values.text(change.digit()));
        } else if (change.notes() == Digits.NONE) {
            return Message.of("Row {row}, column {column}: empty.");
        }

        return Message.of("Row {row}, column {column}: notes {notes}.")
                .with("notes", Message.allOf(values.texts(change.notes())));
    }

    private static String news(Board board, Attempt attempt, boolean erred) {
        boolean challenge = attempt.mode() == Mode.CHALLENGE;
        if (attempt.isSolved()) {
            return attempt.hasTrueTime()
                    ? translated("Solved in {time}.", RecordWords.time(attempt.millis()))
                    : translated(FinishWords.SOLVED);
        } else if (attempt.isLost()) {
            return translated(PlayWords.CHALLENGE_LOST);
        } else if (challenge && erred) {
            return counted(attempt.mistakes(), "{count} mistake so far.", "{count} mistakes so far.");
        } else if (challenge && board.isSupposing()) {
            return "";
        } else if (board.digits().isFull()) {
            return translated(PlayWords.FULL_BUT_WRONG);
        }
        return Edits.hasOnlyLoneNotes(board) ? translated(PlayWords.SINGLE_NOTES) : "";
    }

    public static String notesMode(boolean on) {
        return on ? translated("Notes on.") : translated("Notes off.");
    }
}
