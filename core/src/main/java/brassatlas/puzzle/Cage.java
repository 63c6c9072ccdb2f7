package brassatlas.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Two or more cells whose digits make a target. A cage of one cell is a given, and is not a {@code Cage}. */
public record Cage(Operation operation, int target, List<Integer> cells) implements Clue {
    public Cage {
        List<Integer> sorted = new ArrayList<>(cells);
        Collections.sort(sorted);
        cells = List.copyOf(sorted);
        if (cells.size() < 2 || !operation.hasTarget()) {
            throw new IllegalArgumentException("A cage needs two cells or more, and a target");
        }
        if (operation.needsTwoCells() && cells.size() != 2) {
            throw new FlawedPuzzleException(Flaw.NEEDS_TWO_CELLS, cells.get(0));
        }
        if (target < 0 || target > MAX_TARGET) {
            throw new FlawedPuzzleException(Flaw.TARGET_OUT_OF_RANGE, cells.get(0));
        }
    }

    @Override
    public boolean holds(int[] digits) {
        if (cells.size() == 2) {
            return operation.holds(target, digits[0], digits[1]);
        }
        return (operation != Operation.MULTIPLY && sumLeft(digits, cells.size()) == 0)
                || (operation != Operation.ADD && productLeft(digits, cells.size()) == 1);
    }

    @Override
    public boolean mayHold(int[] digits, int count, int size) {
        if (cells.size() == 2) {
            return true;
        }
        int open = cells.size() - count;
        int sumLeft = sumLeft(digits, count);
        return (operation != Operation.MULTIPLY && sumLeft >= open && sumLeft <= open * size)
                || (operation != Operation.ADD && isWithinReach(productLeft(digits, count), open, size));
    }

    /** Whether every cell can be reached from the first through shared edges. */
    public boolean isConnected(int size) {
        List<Integer> reached = new ArrayList<>(List.of(firstCell()));
        for (int i = 0; i < reached.size(); i++) {
            int from = reached.get(i);
            for (int cell : cells) {
                int distance = Math.abs(cell / size - from / size) + Math.abs(cell % size - from % size);
                if (distance == 1 && !reached.contains(cell)) {
                    reached.add(cell);
                }
            }
        }
        return reached.size() == cells.size();
    }

    private int sumLeft(int[] digits, int count) {
        int left = target;
        for (int i = 0; i < count; i++) {
            left -= digits[i];
        }
        return left;
    }

    /** Divides instead of multiplying, so that nothing overflows; 0 where a digit is no factor. */
    private int productLeft(int[] digits, int count) {
        int left = target;
        for (int i = 0; i < count; i++) {
            if (left % digits[i] != 0) {
                return 0;
            }
            left /= digits[i];
        }
        return left;
    }

    private static boolean isWithinReach(int product, int factors, int size) {
        int left = product;
        for (int i = 0; i < factors && left > 1; i++) {
            left = (left + size - 1) / size;
        }
        return left == 1;
    }
}
