package brassatlas.play;

import brassatlas.api.Internal;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.List;

/** Builds the moves that a player can make on a board. Givens are passed over, and a move may come out empty. */
public final class Edits {
    private final Board board;
    private final int[] digits;
    private final int[] notes;

    private Edits(Board board) {
        this.board = board;
        this.digits = board.digits().toArray();
        this.notes = new int[digits.length];
        for (int cell = 0; cell < notes.length; cell++) {
            notes[cell] = board.notes(cell);
        }
    }

    /**
     * With {@code cleanup}, the digit also leaves the notes in each cell's row and column. One that clashes there is
     * about to be corrected, and takes no notes with it.
     */
    public static Move enter(Board board, List<Integer> cells, int digit, boolean cleanup) {
        Edits edits = new Edits(board);
        List<Integer> placed = new ArrayList<>(cells);
        placed.removeIf(cell -> board.puzzle().isGiven(cell) || board.digit(cell) == digit);
        for (int cell : placed) {
            edits.digits[cell] = digit;
        }
        if (cleanup) {
            edits.cleanUpAround(placed);
        }
        return edits.move();
    }

    /** Gives each cell's notes the digit that it has in {@code answer}. */
    @Internal
    public static Move mendNotes(Board board, List<Integer> cells, Grid answer) {
        Edits edits = new Edits(board);
        for (int cell : cells) {
            edits.notes[cell] |= Digits.of(answer.digit(cell));
        }
        return edits.move();
    }

    /** The first cell that can take notes decides whether all gain the note or all lose it. */
    public static Move toggleNote(Board board, List<Integer> cells, int digit) {
        Edits edits = new Edits(board);
        List<Integer> open = new ArrayList<>(cells);
        open.removeIf(cell -> board.digit(cell) != 0);
        for (int cell : open) {
            boolean removing = Digits.contains(board.notes(open.get(0)), digit);
            edits.notes[cell] = removing ? edits.notes[cell] & ~Digits.of(digit) : edits.notes[cell] | Digits.of(digit);
        }
        return edits.move();
    }

    /** Takes each cell's entry, or else its notes. */
    public static Move erase(Board board, List<Integer> cells) {
        Edits edits = new Edits(board);
        for (int cell : cells) {
            if (board.digit(cell) == 0) {
                edits.notes[cell] = Digits.NONE;
            }
            edits.digits[cell] = board.puzzle().givens().digit(cell);
        }
        return edits.move();
    }

    /** Notes every digit that its lines still lack in each empty cell. The player's own notes are left alone. */
    public static Move fillNotes(Board board) {
        Edits edits = new Edits(board);
        for (int cell = 0; cell < edits.notes.length; cell++) {
            if (board.digit(cell) == 0 && board.notes(cell) == Digits.NONE) {
                edits.notes[cell] = Digits.upTo(board.size()) & ~Clashes.digitsSeenFrom(board.digits(), cell);
            }
        }
        return edits.move();
    }

    /** Where every empty cell has exactly one note, the move that enters them all; otherwise an empty move. */
    public static Move enterSingleNotes(Board board) {
        Edits edits = new Edits(board);
        for (int cell = 0; cell < edits.notes.length; cell++) {
            if (board.digit(cell) == 0) {
                if (!Digits.isSingle(board.notes(cell))) {
                    return new Move(List.of());
                }
                edits.digits[cell] = Digits.lowest(board.notes(cell));
            }
        }
        return edits.move();
    }

    private void cleanUpAround(List<Integer> placed) {
        Grid entered = Grid.of(board.size(), digits);
        for (int cell : placed) {
            boolean clashes = Digits.contains(Clashes.digitsSeenFrom(entered, cell), digits[cell]);
            for (int other = 0; !clashes && other < notes.length; other++) {
                if (Line.shared(board.size(), cell, other)) {
                    notes[other] &= ~Digits.of(digits[cell]);
                }
            }
        }
    }

    private Move move() {
        List<Move.Change> changes = new ArrayList<>();
        for (int cell = 0; cell < digits.length; cell++) {
            if (digits[cell] != board.digit(cell) || notes[cell] != board.notes(cell)) {
                changes.add(new Move.Change(cell, digits[cell], notes[cell]));
            }
        }
        return new Move(changes);
    }
}
