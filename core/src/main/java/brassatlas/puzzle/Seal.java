package brassatlas.puzzle;

import java.util.List;

/**
 * A clue on an inner corner, which must hold for each diagonal pair of the four cells around it. The cells are
 * north-west, north-east, south-west and south-east.
 */
public record Seal(Operation operation, int target, List<Integer> cells) implements Clue {
    public Seal {
        cells = List.copyOf(cells);
        if (cells.size() != 4 || operation == Operation.HIDDEN) {
            throw new IllegalArgumentException("A seal needs four cells, and shows its operation");
        }
        if (target < 0 || target > (operation.hasTarget() ? MAX_TARGET : 0)) {
            // Joining a boxed number to a string would pull every toString into the download.
            throw new IllegalArgumentException(
                    "Target out of range at " + cells.get(0).intValue());
        }
    }

    /** The seal on the south-east corner of the cell {@code northWest}. */
    public static Seal at(int size, int northWest, Operation operation, int target) {
        return new Seal(operation, target, cellsAround(size, northWest));
    }

    static List<Integer> cellsAround(int size, int northWest) {
        return List.of(northWest, northWest + 1, northWest + size, northWest + size + 1);
    }

    /** North-west and south-east. */
    public List<Integer> fallingPair() {
        return List.of(cells.get(0), cells.get(3));
    }

    /** North-east and south-west. */
    public List<Integer> risingPair() {
        return List.of(cells.get(1), cells.get(2));
    }

    /** The cell across the diagonal from one of its cells. */
    public int opposite(int cell) {
        return cells.get(cells.size() - 1 - cells.indexOf(cell));
    }

    /** The digits up to {@code size} that can share a diagonal with any of these; both are digit sets. */
    public int partners(int digits, int size) {
        int partners = Digits.NONE;
        for (int digit : Digits.list(digits)) {
            for (int partner = 1; partner <= size; partner++) {
                partners |= operation.holds(target, digit, partner) ? Digits.of(partner) : Digits.NONE;
            }
        }
        return partners;
    }

    @Override
    public boolean holds(int[] digits) {
        return operation.holds(target, digits[0], digits[3]) && operation.holds(target, digits[1], digits[2]);
    }

    @Override
    public boolean mayHold(int[] digits, int count, int size) {
        return count < 3 || operation.holds(target, digits[1], digits[2]);
    }
}
