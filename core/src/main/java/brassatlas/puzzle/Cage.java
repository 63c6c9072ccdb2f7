package brassatlas.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Two or more cells whose values make a target. A cage of one cell is a given, and is not a {@code Cage}.
 *
 * @param values the same for every cage of a puzzle
 */
public record Cage(Operation operation, int target, List<Integer> cells, Values values) implements Clue {
    /** Takes − and ÷ on any number of cells, and a negative target where there are negative values. */
    public Cage {
        List<Integer> sorted = new ArrayList<>(cells);
        Collections.sort(sorted);
        cells = List.copyOf(sorted);
        if (cells.size() < 2 || !operation.hasTarget()) {
            throw new IllegalArgumentException("A cage needs two cells or more, and a target");
        }
        if (target < (mayBeNegative(operation, values) ? -MAX_TARGET : 0) || target > MAX_TARGET) {
            // Joining a boxed number to a string would pull every toString into the download.
            throw new IllegalArgumentException(
                    "Target out of range at " + cells.get(0).intValue());
        }
    }

    /** A cage of the standard game: its values are 1 to N, and − and ÷ take exactly two cells. */
    public static Cage standard(Operation operation, int target, List<Integer> cells) {
        Cage cage = new Cage(operation, target, cells, Values.ONE);
        if (cage.isLong()) {
            throw new IllegalArgumentException("Needs two cells at " + cage.firstCell());
        }
        return cage;
    }

    /** Whether a target can be below zero. That of − never is. */
    public static boolean mayBeNegative(Operation operation, Values values) {
        return switch (operation) {
            case ADD, MULTIPLY, DIVIDE, HIDDEN -> values.value(1) < 0;
            case SUBTRACT, EVEN, ODD -> false;
        };
    }

    /** Whether this is − or ÷ on three cells or more: some one value less, or divided by, all the others. */
    public boolean isLong() {
        return operation.needsTwoCells() && cells.size() > 2;
    }

    public Cage withOperation(Operation other) {
        return new Cage(other, target, cells, values);
    }

    @Override
    public boolean holds(int[] digits) {
        if (cells.size() == 2) {
            return operation.holds(target, values.value(digits[0]), values.value(digits[1]));
        }
        return Reach.of(this, digits, cells.size(), 0, 1);
    }

    @Override
    public boolean mayHold(int[] digits, int count, int size) {
        return cells.size() == 2 || Reach.of(this, digits, count, cells.size() - count, size);
    }
}
