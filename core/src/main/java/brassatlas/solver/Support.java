package brassatlas.solver;

/** The digits that some combinations of one clue use, cell by cell, packed as in a {@link Table}. */
final class Support {
    static final int MAX_WORDS = Packing.MOST_WORDS;

    final int[] words = new int[MAX_WORDS];

    void clear(LiveClue clue) {
        for (int i = 0; i < clue.width; i++) {
            words[i] = 0;
        }
    }

    void add(int[] from, int at, int width) {
        for (int i = 0; i < width; i++) {
            words[i] |= from[at + i];
        }
    }

    void addWord(int index, int word) {
        words[index] |= word;
    }

    /** Whether every one of these packed candidates was gathered. */
    boolean covers(int[] packed, int width) {
        int unused = 0;
        for (int i = 0; i < width; i++) {
            unused |= packed[i] & ~words[i];
        }
        return unused == 0;
    }

    /** Strikes from the clue's cells every candidate that was not gathered. */
    void strikeUnused(LiveClue clue, FoundSteps found) {
        for (int place = 0; place < clue.cells.length; place++) {
            found.strike(clue.cells[place], ~(words[clue.packing.wordOf[place]] >> clue.packing.shiftOf[place]));
        }
    }
}
