package brassatlas.play;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands on a puzzle at one moment: its givens, and the player's entries and notes. Immutable. */
public final class Board {
    private final Puzzle puzzle;
    private final Grid digits;
    private final int[] notes;

    private Board(Puzzle puzzle, Grid digits, int[] notes) {
        this.puzzle = puzzle;
        this.digits = digits;
        this.notes = notes;
    }

    public static Board empty(Puzzle puzzle) {
        return new Board(puzzle, puzzle.givens(), new int[puzzle.cellCount()]);
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public int size() {
        return puzzle.size();
    }

    /** Givens and entries. */
    public Grid digits() {
        return digits;
    }

    public int digit(int cell) {
        return digits.digit(cell);
    }

    /** The cell's notes as a digit set. They stay under an entry, and show again once it is erased. */
    public int notes(int cell) {
        return notes[cell];
    }

    /** The notes that the player sees: none where the cell has a digit. */
    public int visibleNotes(int cell) {
        return digit(cell) == 0 ? notes[cell] : Digits.NONE;
    }

    public boolean isSolved() {
        return puzzle.isSolvedBy(digits);
    }

    /** Whether every change names a cell that is no given, and digits that fit the size. */
    public boolean allows(Move move) {
        for (Move.Change change : move.changes()) {
            int cell = change.cell();
            if (cell < 0 || cell >= notes.length || puzzle.isGiven(cell)) {
                return false;
            }
            if (change.digit() < 0 || change.digit() > size() || (change.notes() & ~Digits.upTo(size())) != 0) {
                return false;
            }
        }
        return true;
    }

    public Board after(Move move) {
        if (!allows(move)) {
            throw new IllegalArgumentException("The move does not fit this board");
        }
        int[] newDigits = digits.toArray();
        int[] newNotes = notes.clone();
        for (Move.Change change : move.changes()) {
            newDigits[change.cell()] = change.digit();
            newNotes[change.cell()] = change.notes();
        }
        return new Board(puzzle, Grid.of(size(), newDigits), newNotes);
    }

    /** The move that turns this board into another of the same puzzle. */
    public Move moveTo(Board other) {
        List<Move.Change> changes = new ArrayList<>();
        for (int cell = 0; cell < notes.length; cell++) {
            if (digit(cell) != other.digit(cell) || notes[cell] != other.notes[cell]) {
                changes.add(new Move.Change(cell, other.digit(cell), other.notes[cell]));
            }
        }
        return new Move(changes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && digits.equals(board.digits)
                && Arrays.equals(notes, board.notes)
                && puzzle.equals(board.puzzle);
    }

    @Override
    public int hashCode() {
        return 31 * digits.hashCode() + Arrays.hashCode(notes);
    }
}
