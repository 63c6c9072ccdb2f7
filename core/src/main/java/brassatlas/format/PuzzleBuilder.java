package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Shapes;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;

/** The clues that a reader has found so far. It refuses each fault as it is added, while its name is still known. */
final class PuzzleBuilder {
    private final int size;
    private final Values values;
    private final int[] givens;
    private final List<Cage> cages = new ArrayList<>();
    private final List<Seal> seals = new ArrayList<>();

    PuzzleBuilder(int size) {
        this(size, Values.ONE);
    }

    PuzzleBuilder(int size, Values values) {
        if (size < Puzzle.MIN_SIZE || size > Puzzle.LARGEST_SIZE) {
            throw Refusal.of(Cause.SIZE_OUT_OF_RANGE).counting(size, 0).raised();
        }
        this.size = size;
        this.values = values;
        this.givens = new int[size * size];
    }

    void addGiven(int cell, int value) {
        givens[cell] = values.digitOf(value, size);
        if (givens[cell] == 0) {
            Cause cause = values == Values.ONE && value > 0 ? Cause.BAD_GIVEN : Cause.GIVEN_NOT_A_VALUE;
            throw refusal(cause, cell, Values.numberText(value))
                    .counting(value, size)
                    .raised();
        }
    }

    /** A cage of one cell becomes a given. The name is empty where the form has no names. */
    void addCage(String name, List<Integer> cells, Label label) {
        int first = cells.get(0);
        requireTarget(first, label);
        int pieces = Shapes.pieces(size, cells).size();
        if (pieces > 1) {
            throw refusal(Cause.CAGE_IN_PIECES, first, name).counting(pieces, 1).raised();
        }
        if (label.operation().needsTwoCells() && cells.size() == 1 && label.target() >= 0) {
            throw refusal(Cause.CAGE_NEEDS_TWO_CELLS, first, name)
                    .counting(cells.size(), 2)
                    .raised();
        }
        if (cells.size() == 1) {
            addGiven(first, label.target());
        } else if (label.target() < 0 && !Cage.mayBeNegative(label.operation(), values)) {
            throw refusal(Cause.NEGATIVE_WITHOUT_SIGN, first, "")
                    .counting(-label.target(), 0)
                    .raised();
        } else {
            cages.add(new Cage(label.operation(), label.target(), cells, values));
        }
    }

    /** Inner corners count in reading order. */
    void addSeal(int corner, Label label) {
        if (values != Values.ONE) {
            throw Refusal.of(Cause.VALUES_WITH_SEALS).raised();
        }
        int northWest = corner + corner / (size - 1);
        requireTarget(northWest, label);
        seals.add(Seal.at(size, northWest, label.operation(), label.target()));
    }

    Puzzle puzzle() {
        if (values != Values.ONE && cages.isEmpty()) {
            throw Refusal.of(Cause.VALUES_WITH_SEALS).raised();
        }
        return new Puzzle(Grid.of(size, givens), cages, seals);
    }

    Refusal refusal(Cause cause, int cell, String subject) {
        return Refusal.of(cause).atCell(size, cell).about(subject);
    }

    private void requireTarget(int cell, Label label) {
        if (Math.abs(label.target()) > Clue.MAX_TARGET) {
            throw refusal(Cause.TARGET_TOO_LARGE, cell, "").raised();
        }
    }
}
