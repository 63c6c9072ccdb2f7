package brassatlas.solve;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Combinations;
import brassatlas.puzzle.Digits;
import java.util.Arrays;

/**
 * A clue's combinations, packed for speed. A word holds three cells, each as a ten-bit digit set with one digit in it,
 * so that one mask tests three cells against their candidates. A combination is {@link #wordsFor} words in a row.
 */
final class Table {
    static final int CELLS_PER_WORD = 3;
    static final int BITS_PER_CELL = 10;
    static final int CELL_MASK = (1 << BITS_PER_CELL) - 1;

    /** Each try costs more in a larger clue, so beyond this many cells a clue gets fewer tries. */
    private static final int CELLS_AT_FULL_BUDGET = 12;

    private final int width;
    private int[] words = new int[64];
    private int count;
    private boolean complete;

    private Table(int cellCount) {
        width = wordsFor(cellCount);
    }

    static Table of(Clue clue, int size, int[] candidates) {
        int cellCount = clue.cells().size();
        int excess = (cellCount + CELLS_AT_FULL_BUDGET - 1) / CELLS_AT_FULL_BUDGET;
        Table table = new Table(cellCount);
        boolean finished =
                Combinations.forEach(clue, size, candidates, Combinations.BUDGET / (excess * excess), table::add);
        table.complete = finished && table.count <= Budgets.COMBINATIONS;
        table.count = table.complete ? table.count : 0;
        table.words = Arrays.copyOf(table.words, table.count * table.width);
        return table;
    }

    static int wordsFor(int cellCount) {
        return (cellCount + CELLS_PER_WORD - 1) / CELLS_PER_WORD;
    }

    /** Where the cell at this place in its clue lies within its word. */
    static int shift(int place) {
        return place % CELLS_PER_WORD * BITS_PER_CELL;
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

    private void add(int[] digits) {
        int at = count++ * width;
        if (count > Budgets.COMBINATIONS) {
            return;
        }
        if (at + width > words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        for (int place = 0; place < digits.length; place++) {
            words[at + place / CELLS_PER_WORD] |= Digits.of(digits[place]) << shift(place);
        }
    }
}
