package brassatlas.solver;

import brassatlas.puzzle.Puzzle;

/**
 * How a clue's cells lie in words, each cell as a digit set, so that one mask tests several cells against their
 * candidates. Three fit a word up to 9×9, and two beyond.
 */
final class Packing {
    private static final int MOST_CELLS = Puzzle.LARGEST_SIZE * Puzzle.LARGEST_SIZE;
    private static final Packing THREES = new Packing(3, Puzzle.LARGEST_STANDARD_SIZE + 1);
    private static final Packing TWOS = new Packing(2, Puzzle.LARGEST_SIZE + 1);

    static final int MOST_WORDS = TWOS.wordsFor(MOST_CELLS);

    final int cellsPerWord;
    final int bitsPerCell;
    final int cellMask;

    /** For each place in a clue, its word, and where it lies within that word. */
    final int[] wordOf = new int[MOST_CELLS];

    final int[] shiftOf = new int[MOST_CELLS];

    private Packing(int cellsPerWord, int bitsPerCell) {
        this.cellsPerWord = cellsPerWord;
        this.bitsPerCell = bitsPerCell;
        cellMask = (1 << bitsPerCell) - 1;
        for (int place = 0; place < MOST_CELLS; place++) {
            wordOf[place] = place / cellsPerWord;
            shiftOf[place] = place % cellsPerWord * bitsPerCell;
        }
    }

    static Packing of(int size) {
        return size <= Puzzle.LARGEST_STANDARD_SIZE ? THREES : TWOS;
    }

    int wordsFor(int cellCount) {
        return (cellCount + cellsPerWord - 1) / cellsPerWord;
    }
}
