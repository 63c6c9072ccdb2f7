package brassatlas.game;

import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Folds a journal's events into the board, and keeps the boards that Undo and Redo lead to. Play, replay, review and
 * claims all take their boards from here.
 */
public final class History {
    /**
     * The board on the far side of a step.
     *
     * @param withCrossings whether its crossings come back with it. Those made under a supposition, or before a
     *     Restart, belong to that side of the step; across any other step the crossings stay as they are.
     */
    private record Neighbour(Board board, boolean withCrossings) {}

    private final List<Neighbour> past = new ArrayList<>();
    private final List<Neighbour> future = new ArrayList<>();

    /** The combinations whose last {@link Crossing} event crossed them out. */
    private final Set<Crossing> lastCrossedOut = new HashSet<>();

    private Board board;

    public History(Puzzle puzzle) {
        board = Board.empty(puzzle);
    }

    /** Plays a journal from the empty board. */
    public static List<Turn> turns(Puzzle puzzle, List<Event.Timed> events) {
        History history = new History(puzzle);
        List<Turn> turns = new ArrayList<>();
        for (Event.Timed timed : events) {
            Board before = history.board;
            history.apply(timed.event());
            turns.add(new Turn(before, timed.event(), timed.millis(), history.board));
        }
        return turns;
    }

    public Board board() {
        return board;
    }

    /** Returns the event as a journal should hold it, or null where it does not apply or changes nothing. */
    public @Nullable Event apply(Event event) {
        if (event instanceof Move move) {
            Board next = board.after(move);
            Move made = board.moveTo(next);
            return !made.isEmpty() && stepTo(next, false) ? made : null;
        }
        if (event instanceof Crossing crossing) {
            if (!lastCrossedOut.remove(crossing)) {
                lastCrossedOut.add(crossing);
            }
            board = board.withCrossing(crossing, lastCrossedOut.contains(crossing));
            return crossing;
        }
        Board premise = board.premise();
        boolean applied = switch ((Event.Mark) event) {
            case UNDO -> travel(past, future);
            case REDO -> travel(future, past);
            case SUPPOSE -> premise == null && stepTo(board.withPremise(board), true);
            case KEEP -> premise != null && stepTo(board.withPremise(null), false);
            case DROP -> premise != null && stepTo(premise, true);
            case RESTART -> {
                Board empty = Board.empty(board.puzzle());
                yield !board.equals(empty) && stepTo(empty, true);
            }
            case HINT -> true;
        };
        return applied ? event : null;
    }

    /** Whether no step has been taken, not even one that was undone. */
    public boolean isUntouched() {
        return past.isEmpty() && future.isEmpty();
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    /**
     * How many Undos lead to the last correct board. While an entry is wrong, notes are not judged: a cell's notes lack
     * its digit for a moment whenever they are written one by one, and that is no reason to go further back.
     */
    public int undosToCorrect(Grid answer) {
        boolean judgeNotes = board.wrongEntries(answer).isEmpty();
        int undos = 0;
        Board earlier = board;
        while (!earlier.wrongEntries(answer).isEmpty()
                || (judgeNotes && !earlier.lostNotes(answer).isEmpty())) {
            undos++;
            earlier = past.get(past.size() - undos).board();
        }
        return undos;
    }

    private boolean stepTo(Board next, boolean withCrossings) {
        future.clear();
        past.add(new Neighbour(board, withCrossings));
        board = next;
        return true;
    }

    private boolean travel(List<Neighbour> ahead, List<Neighbour> behind) {
        if (ahead.isEmpty()) {
            return false;
        }
        Neighbour next = ahead.remove(ahead.size() - 1);
        behind.add(new Neighbour(board, next.withCrossings()));
        board = next.withCrossings() ? next.board() : next.board().withCrossingsOf(board);
        return true;
    }
}
