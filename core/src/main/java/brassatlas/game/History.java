package brassatlas.game;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A board with the steps that led to it and those that Redo would bring back, and its crossed-out combinations. */
public final class History {
    /** One way across a step of Undo: the cells that change, and the supposition that then holds. */
    private record Way(Move move, @Nullable Board premise) {
        Board from(Board board) {
            return board.after(move).withPremise(premise);
        }
    }

    private record Turn(Way forwards, Way backwards) {}

    private final List<Turn> turns = new ArrayList<>();
    private final List<Crossing> crossedOut = new ArrayList<>();
    private int position;
    private Board board;

    public History(Puzzle puzzle) {
        board = Board.empty(puzzle);
    }

    public Board board() {
        return board;
    }

    /** Makes the move, and returns it without whatever it left as it was. An empty result is not recorded. */
    public Move play(Move move) {
        Board next = board.after(move);
        Move made = board.moveTo(next);
        if (!made.isEmpty()) {
            turnTo(next);
        }
        return made;
    }

    /** Returns the event as a log should hold it, or null where it does not apply or changes nothing. */
    public @Nullable Event apply(Event event) {
        if (event instanceof Move move) {
            Move made = play(move);
            return made.isEmpty() ? null : made;
        }
        if (event instanceof Crossing crossing) {
            if (!crossedOut.remove(crossing)) {
                crossedOut.add(crossing);
            }
            return crossing;
        }
        return follow((Event.Mark) event) ? event : null;
    }

    /** Whether no step has been taken, not even one that was undone. */
    public boolean isUntouched() {
        return turns.isEmpty();
    }

    public boolean isCrossedOut(Crossing crossing) {
        return crossedOut.contains(crossing);
    }

    public boolean canUndo() {
        return position > 0;
    }

    public boolean canRedo() {
        return position < turns.size();
    }

    public void undo() {
        board = turns.get(--position).backwards().from(board);
    }

    public void redo() {
        board = turns.get(position++).forwards().from(board);
    }

    /**
     * How many Undos lead to the last correct board. While an entry is wrong, notes are not judged: a cell's notes lack
     * its digit for a moment whenever they are written one by one, and that is no reason to go further back.
     */
    public int undosToCorrect(Grid answer) {
        boolean judgeNotes = isCorrect(board, answer, false);
        int undos = 0;
        for (Board earlier = board; !isCorrect(earlier, answer, judgeNotes); undos++) {
            earlier = turns.get(position - undos - 1).backwards().from(earlier);
        }
        return undos;
    }

    private boolean follow(Event.Mark mark) {
        Board premise = board.premise();
        boolean applies = switch (mark) {
            case UNDO -> canUndo();
            case REDO -> canRedo();
            case SUPPOSE -> premise == null;
            case KEEP, DROP, RESTART -> premise != null;
            case HINT -> true;
        };
        if (applies) {
            switch (mark) {
                case UNDO -> undo();
                case REDO -> redo();
                case SUPPOSE -> turnTo(board.withPremise(board));
                case KEEP -> turnTo(board.withPremise(null));
                case DROP -> turnTo(Objects.requireNonNull(premise));
                case RESTART -> turnTo(Board.empty(board.puzzle()));
                case HINT -> {}
            }
        }
        return applies;
    }

    private void turnTo(Board next) {
        while (canRedo()) {
            turns.remove(turns.size() - 1);
        }
        turns.add(new Turn(new Way(board.moveTo(next), next.premise()), new Way(next.moveTo(board), board.premise())));
        position++;
        board = next;
    }

    private static boolean isCorrect(Board board, Grid answer, boolean judgeNotes) {
        for (int cell = 0; cell < answer.cellCount(); cell++) {
            int digit = board.digit(cell);
            int notes = judgeNotes ? board.visibleNotes(cell) : Digits.NONE;
            if ((digit != 0 && digit != answer.digit(cell))
                    || (notes != Digits.NONE && !Digits.contains(notes, answer.digit(cell)))) {
                return false;
            }
        }
        return true;
    }
}
