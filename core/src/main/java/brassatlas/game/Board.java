package brassatlas.game;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A puzzle at one moment: its givens, and the player's entries, notes, colours, crossings and supposition. Immutable. */
public final class Board {
    /** A cell's colour is 1 to this, or 0 for none. */
    public static final int COLOURS = 4;

    private final Puzzle puzzle;
    private final Grid digits;
    private final int[] notes;
    private final int[] colours;
    private final Set<Crossing> crossings;

    /** The board as it was when the supposition began, while there is one. */
    private final @Nullable Board premise;

    private Board(
            Puzzle puzzle, Grid digits, int[] notes, int[] colours, Set<Crossing> crossings, @Nullable Board premise) {
        this.puzzle = puzzle;
        this.digits = digits;
        this.notes = notes;
        this.colours = colours;
        this.crossings = crossings;
        this.premise = premise;
    }

    public static Board empty(Puzzle puzzle) {
        int[] none = new int[puzzle.cellCount()];
        return new Board(puzzle, puzzle.givens(), none, none, Set.of(), null);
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

    public int colour(int cell) {
        return colours[cell];
    }

    public boolean isCrossedOut(Crossing crossing) {
        return crossings.contains(crossing);
    }

    public boolean isSupposing() {
        return premise != null;
    }

    /** Whether the cell's entry was made since the supposition began. */
    public boolean isTentative(int cell) {
        return premise != null && digit(cell) != 0 && digit(cell) != premise.digit(cell);
    }

    /** This board without its tentative entries. */
    public Board committed() {
        int[] firm = digits.toArray();
        for (int cell = 0; cell < firm.length; cell++) {
            firm[cell] = isTentative(cell) ? 0 : firm[cell];
        }
        return new Board(puzzle, Grid.of(size(), firm), notes, colours, crossings, null);
    }

    /** The cells whose entries are new since the earlier board. */
    public List<Integer> enteredSince(Board earlier) {
        return Lists.indices(notes.length, cell -> digit(cell) != 0 && digit(cell) != earlier.digit(cell));
    }

    /** The cells whose entries differ from the answer. */
    public List<Integer> wrongEntries(Grid answer) {
        return Lists.indices(notes.length, cell -> digit(cell) != 0 && digit(cell) != answer.digit(cell));
    }

    /** The cells whose visible notes lack their true digit. */
    public List<Integer> lostNotes(Grid answer) {
        return Lists.indices(
                notes.length,
                cell -> visibleNotes(cell) != Digits.NONE && !Digits.contains(notes[cell], answer.digit(cell)));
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
        for (Move.Paint paint : move.paints()) {
            if (paint.cell() < 0 || paint.cell() >= colours.length || paint.colour() < 0 || paint.colour() > COLOURS) {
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
        int[] newColours = move.paints().isEmpty() ? colours : colours.clone();
        for (Move.Paint paint : move.paints()) {
            newColours[paint.cell()] = paint.colour();
        }
        return new Board(puzzle, Grid.of(size(), newDigits), newNotes, newColours, crossings, premise);
    }

    /** The move that turns this board into another of the same puzzle. */
    public Move moveTo(Board other) {
        List<Move.Change> changes = new ArrayList<>();
        List<Move.Paint> paints = new ArrayList<>();
        for (int cell = 0; cell < notes.length; cell++) {
            if (digit(cell) != other.digit(cell) || notes[cell] != other.notes[cell]) {
                changes.add(new Move.Change(cell, other.digit(cell), other.notes[cell]));
            }
            if (colours[cell] != other.colours[cell]) {
                paints.add(new Move.Paint(cell, other.colours[cell]));
            }
        }
        return new Move(changes, paints);
    }

    @Nullable
    Board premise() {
        return premise;
    }

    Board withPremise(@Nullable Board other) {
        return new Board(puzzle, digits, notes, colours, crossings, other);
    }

    Board withCrossing(Crossing crossing, boolean crossedOut) {
        Set<Crossing> changed = new HashSet<>(crossings);
        if (crossedOut) {
            changed.add(crossing);
        } else {
            changed.remove(crossing);
        }
        return new Board(puzzle, digits, notes, colours, changed, premise);
    }

    Board withCrossingsOf(Board other) {
        return new Board(puzzle, digits, notes, colours, other.crossings, premise);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && digits.equals(board.digits)
                && Arrays.equals(notes, board.notes)
                && Arrays.equals(colours, board.colours)
                && crossings.equals(board.crossings)
                && Objects.equals(premise, board.premise)
                && puzzle.equals(board.puzzle);
    }

    @Override
    public int hashCode() {
        return 31 * digits.hashCode() + Arrays.hashCode(notes);
    }
}
