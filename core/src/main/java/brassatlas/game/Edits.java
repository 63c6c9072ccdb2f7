package brassatlas.game;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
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
        List<Integer> open = Lists.where(cells, cell -> board.digit(cell) == 0);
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

    /** The cells all gain the note, unless all have it, when they lose it. */
    public static Move toggleNoteInAll(Board board, List<Integer> cells, int digit) {
        List<Integer> lacking = new ArrayList<>(cells);
        lacking.removeIf(cell -> board.digit(cell) != 0 || Digits.contains(board.notes(cell), digit));
        return toggleNote(board, lacking.isEmpty() ? cells : lacking, digit);
    }

    /**
     * Notes in each empty cell the digits that its lines and each of its clues allow. The player's own notes are left
     * alone, and a clue that a wrong entry has made impossible is passed over.
     */
    public static Move fillNotes(Board board) {
        Edits edits = new Edits(board);
        Fits fits = Fits.among(board.digits());
        int[] allowed = new int[edits.notes.length];
        Arrays.fill(allowed, Digits.upTo(board.size()));
        for (Clue clue : board.puzzle().clues()) {
            fits.digits(clue, any -> true).ifPresent(digits -> {
                for (int i = 0; i < digits.length; i++) {
                    allowed[clue.cells().get(i)] &= digits[i];
                }
            });
        }
        for (int cell = 0; cell < allowed.length; cell++) {
            int both = allowed[cell] & fits.candidates(cell);
            if (board.digit(cell) == 0 && board.notes(cell) == Digits.NONE) {
                edits.notes[cell] = both == Digits.NONE ? fits.candidates(cell) : both;
            }
        }
        return edits.move();
    }

    /** Makes the notes of the clue's empty cells the digits that its remaining combinations can put there. */
    public static Move noteCombinations(Board board, Clue clue, Collection<List<Integer>> remaining) {
        Edits edits = new Edits(board);
        Fits.among(board.digits())
                .digits(clue, digits -> remaining.containsAll(Fits.written(clue, digits)))
                .ifPresent(digits -> {
                    for (int i = 0; i < digits.length; i++) {
                        int cell = clue.cells().get(i);
                        edits.notes[cell] = board.digit(cell) == 0 ? digits[i] : edits.notes[cell];
                    }
                });
        return edits.move();
    }

    /** Narrows each cell's notes to a digit set, which becomes its notes where none would be left. Empty sets are passed over. */
    public static Move keepNotes(Board board, int[] kept) {
        Edits edits = new Edits(board);
        for (int cell = 0; cell < kept.length; cell++) {
            if (kept[cell] != Digits.NONE && board.digit(cell) == 0) {
                int narrowed = edits.notes[cell] & kept[cell];
                edits.notes[cell] = narrowed == Digits.NONE ? kept[cell] : narrowed;
            }
        }
        return edits.move();
    }

    /** The empty cells that have exactly one note. */
    public static List<Integer> loneNotes(Board board) {
        return Lists.indices(board.puzzle().cellCount(), cell -> Digits.isSingle(board.visibleNotes(cell)));
    }

    /** Enters the note of each of these cells that has just one. */
    public static Move enterLoneNotes(Board board, List<Integer> cells, boolean cleanup) {
        Edits edits = new Edits(board);
        List<Integer> placed = loneNotes(board);
        placed.retainAll(cells);
        for (int cell : placed) {
            edits.digits[cell] = Digits.lowest(board.notes(cell));
        }
        if (cleanup) {
            edits.cleanUpAround(placed);
        }
        return edits.move();
    }

    /** Whether there are empty cells, and each has exactly one note. */
    public static boolean hasOnlyLoneNotes(Board board) {
        int empty = board.digits().count(0);
        return empty > 0 && loneNotes(board).size() == empty;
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
        return Move.of(changes);
    }
}
