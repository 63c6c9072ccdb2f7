package brassatlas.solver;

import brassatlas.proof.Candidates;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Values;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The candidates during a solve. Every change is stamped with the time on a counter, so that a rule looks only at the
 * lines and clues that have changed since it last looked.
 */
final class Position {
    /** The stamp on everything at first. A rule that has seen nothing yet has seen time 0. */
    static final int START = 1;

    /** A cell lies in one cage and touches four seals at most. */
    private static final int MAX_CLUES_AT_CELL = 5;

    final int size;
    final Values values;
    final Lines lines;
    final int[] candidates;
    final LiveClue[] clues;
    final int[] lineChangedAt;

    /** The cells with one candidate, in the order that they came to it. */
    final int[] settled;

    final int[] settledAt;
    int settledCount;
    int now = START;
    int assumptions;

    private final LiveClue[] cluesAt;
    private final int[] clueCountAt;
    private boolean broken;
    private int work;

    Position(Grid digits, List<? extends Clue> clueList, Tables tables) {
        size = digits.size();
        values = Values.of(clueList);
        lines = Lines.of(size);
        candidates = Candidates.of(digits);
        lineChangedAt = new int[lines.count];
        Arrays.fill(lineChangedAt, START);
        settled = new int[candidates.length];
        settledAt = new int[candidates.length];
        for (int cell = 0; cell < candidates.length; cell++) {
            if (digits.digit(cell) != 0) {
                settle(cell);
            }
        }
        ClueShape[] shapes = tables.shapesOf(clueList, size);
        clues = new LiveClue[clueList.size()];
        cluesAt = new LiveClue[candidates.length * MAX_CLUES_AT_CELL];
        clueCountAt = new int[candidates.length];
        for (int number = 0; number < clues.length; number++) {
            clues[number] = new LiveClue(shapes[number], number);
            for (int cell : clues[number].cells) {
                cluesAt[cell * MAX_CLUES_AT_CELL + clueCountAt[cell]++] = clues[number];
            }
        }
    }

    /** Takes digits from a cell, which must have at least one of them. */
    void remove(int cell, int digits) {
        int left = candidates[cell] & ~digits;
        candidates[cell] = left;
        now++;
        lineChangedAt[lines.rowOf[cell]] = now;
        lineChangedAt[lines.columnOf[cell]] = now;
        for (int i = 0; i < clueCountAt[cell]; i++) {
            cluesAt[cell * MAX_CLUES_AT_CELL + i].changedAt = now;
        }
        if (left == Digits.NONE) {
            broken = true;
        } else if (Digits.isSingle(left)) {
            settle(cell);
        }
    }

    /** Gives an open cell one of its candidates, passed as a digit set. */
    void assume(int cell, int digit) {
        assumptions++;
        remove(cell, ~digit);
    }

    /** Whether some cell has no candidate left. */
    boolean isBroken() {
        return broken;
    }

    boolean isFull() {
        return settledCount == candidates.length;
    }

    /**
     * The combinations, within these candidates, of a clue that has too many for a table of its own. Null while there
     * may still be too many.
     */
    @Nullable
    Table tabulate(LiveClue clue, int[] within) {
        int fillings = 1;
        for (int cell : clue.cells) {
            fillings *= Digits.count(within[cell]);
            if (fillings > Budgets.FILLINGS) {
                return null;
            }
        }
        // Every digit tried is compared with the cells before it.
        spend((fillings + clue.cells.length) * clue.cells.length * clue.cells.length);
        Table table = Table.of(clue.shape.clue, size, within);
        return table.isComplete() ? table : null;
    }

    /** Counts combinations looked at. */
    void spend(int amount) {
        work = Math.min(work + amount, Budgets.WORK);
    }

    /** Gives the work spent so far, and starts the count again. */
    int takeWork() {
        int spent = work;
        work = 0;
        return spent;
    }

    boolean isExhausted() {
        return work == Budgets.WORK;
    }

    /** Room for {@link #save}. */
    int[] newSnapshot() {
        return new int[candidates.length + clues.length + 1];
    }

    /** Only for a position in which the rules in use find nothing: restoring it does not wake them. */
    void save(int[] snapshot) {
        System.arraycopy(candidates, 0, snapshot, 0, candidates.length);
        for (LiveClue clue : clues) {
            snapshot[candidates.length + clue.number] = clue.count;
        }
        snapshot[snapshot.length - 1] = settledCount;
    }

    void restore(int[] snapshot) {
        System.arraycopy(snapshot, 0, candidates, 0, candidates.length);
        for (LiveClue clue : clues) {
            clue.count = snapshot[candidates.length + clue.number];
        }
        settledCount = snapshot[snapshot.length - 1];
        broken = false;
    }

    private void settle(int cell) {
        settled[settledCount++] = cell;
        settledAt[cell] = now;
    }
}
