package brassatlas.solver;

/** The digits that some combinations of one clue use, cell by cell, packed as in a {@link Table}. */
final class Support {
    static final int MAX_WORDS = Packing.MOST_WORDS;

    private final int[] used = new int[MAX_WORDS];

    void clear(LiveClue clue) {
        for (int i = 0; i < clue.width; i++) {
            used[i] = 0;
        }
    }

    void add(int[] words, int at, int width) {
        for (int i = 0; i < width; i++) {
            used[i] |= words[at + i];
        }
    }

    void addWord(int index, int word) {
        used[index] |= word;
    }

    /** Whether every one of these packed candidates was gathered. */
    boolean covers(int[] packed, int width) {
        int unused = 0;
        for (int i = 0; i < width; i++) {
            unused |= packed[i] & ~used[i];
        }
        return unused == 0;
    }

    /** Strikes from the clue's cells every candidate that was not gathered. */
    void strikeUnused(LiveClue clue, FoundSteps found) {
        for (int place = 0; place < clue.cells.length; place++) {
            found.strike(clue.cells[place], ~(used[clue.packing.wordOf[place]] >> clue.packing.shiftOf[place]));
        }
    }
}
