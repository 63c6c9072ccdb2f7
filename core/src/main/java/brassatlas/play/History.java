package brassatlas.play;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** A board with the moves that led to it and those that Redo would bring back. */
public final class History {
    private record Turn(Move forwards, Move backwards) {}

    private final List<Turn> turns = new ArrayList<>();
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
            while (canRedo()) {
                turns.remove(turns.size() - 1);
            }
            turns.add(new Turn(made, next.moveTo(board)));
            position++;
            board = next;
        }
        return made;
    }

    public boolean canUndo() {
        return position > 0;
    }

    public boolean canRedo() {
        return position < turns.size();
    }

    public void undo() {
        board = board.after(turns.get(--position).backwards());
    }

    public void redo() {
        board = board.after(turns.get(position++).forwards());
    }

    /**
     * How many Undos lead to the last correct board. While an entry is wrong, notes are not judged: a cell's notes lack
     * its digit for a moment whenever they are written one by one, and that is no reason to go further back.
     */
    public int undosToCorrect(Grid answer) {
        boolean judgeNotes = isCorrect(board, answer, false);
        int undos = 0;
        for (Board earlier = board; !isCorrect(earlier, answer, judgeNotes); undos++) {
            earlier = earlier.after(turns.get(position - undos - 1).backwards());
        }
        return undos;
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
