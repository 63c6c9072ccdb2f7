package brassatlas.solver;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import java.util.Arrays;

/** A clue's combinations, one after another, each in a few words as {@link Packing} lays them out. */
final class Table {
    /** Each try costs more in a larger clue, so beyond this many cells a clue gets fewer tries. */
    private static final int CELLS_AT_FULL_BUDGET = 12;

    private final Packing packing;
    private final int width;
    private int[] words = new int[64];

    /** The digits of all its combinations together, packed like one. */
    private final int[] union;

    private int count;
    private boolean complete;

    private Table(int cellCount, Packing packing) {
        this.packing = packing;
        width = packing.wordsFor(cellCount);
        union = new int[width];
    }

    static Table of(Clue clue, int size, int[] candidates) {
        int cellCount = clue.cells().size();
        int excess = (cellCount + CELLS_AT_FULL_BUDGET - 1) / CELLS_AT_FULL_BUDGET;
        Table table = new Table(cellCount, Packing.of(size));
        boolean finished =
                Combinations.forEach(clue, size, candidates, Combinations.BUDGET / (excess * excess), table::add);
        table.complete = finished && table.count <= Budgets.COMBINATIONS;
        table.count = table.complete ? table.count : 0;
        table.words = Arrays.copyOf(table.words, table.count * table.width);
        return table;
    }

    /** False where the clue has too many combinations to list; the table is then empty. */
    boolean isComplete() {
        return complete;
    }

    int count() {
        return count;
    }

    /** Shared between puzzles: never write to it. */
    int[] words() {
        return words;
    }

    /** Only of a complete table. Never write to it. */
    int[] union() {
        return union;
    }

    private void add(int[] digits) {
        int at = count++ * width;
        if (count > Budgets.COMBINATIONS) {
            return;
        }
        if (at + width > words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        for (int place = 0; place < digits.length; place++) {
            words[at + packing.wordOf[place]] |= Digits.of(digits[place]) << packing.shiftOf[place];
        }
        for (int i = 0; i < width; i++) {
            union[i] |= words[at + i];
        }
    }
}
