package brassatlas.puzzle;

import java.util.function.Consumer;

/**
 * Plain enumeration of a clue's combinations: a digit for each of its cells, such that its test holds and no two that
 * share a line are equal.
 */
public final class Combinations {
    /** How many digits one enumeration may try. Saved boards depend on it, so it may grow but never shrink. */
    public static final int BUDGET = 4_000_000;

    private final Clue clue;
    private final int size;
    private final int[] candidates;
    private final Consumer<int[]> visitor;
    private final int[] cells;
    private final int[] digits;

    /** For each place, its row and its column as two bits, which saves dividing at every try. */
    private final int[] lines;

    private int triesLeft;

    private Combinations(Clue clue, int size, int[] candidates, int budget, Consumer<int[]> visitor) {
        this.clue = clue;
        this.size = size;
        this.candidates = candidates;
        this.visitor = visitor;
        this.triesLeft = budget;
        this.digits = new int[clue.cells().size()];
        this.cells = new int[digits.length];
        this.lines = new int[digits.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = clue.cells().get(i);
            lines[i] = 1 << (cells[i] / size) | 1 << (size + cells[i] % size);
        }
    }

    /**
     * Visits each combination within {@code candidates}, a digit set for every cell of the grid. The visitor's array
     * is reused.
     *
     * @return false where the budget of tries ran out first
     */
    public static boolean forEach(Clue clue, int size, int[] candidates, int budget, Consumer<int[]> visitor) {
        return new Combinations(clue, size, candidates, budget, visitor).extend(0);
    }

    private boolean extend(int count) {
        if (count == cells.length) {
            if (clue.holds(digits)) {
                visitor.accept(digits);
            }
            return true;
        }
        int open = candidates[cells[count]];
        for (int i = 0; i < count; i++) {
            if ((lines[i] & lines[count]) != 0) {
                open &= ~Digits.of(digits[i]);
            }
        }
        for (; open != Digits.NONE; open &= open - 1) {
            digits[count] = Digits.lowest(open);
            if (--triesLeft < 0 || (clue.mayHold(digits, count + 1, size) && !extend(count + 1))) {
                return false;
            }
        }
        return true;
    }
}
