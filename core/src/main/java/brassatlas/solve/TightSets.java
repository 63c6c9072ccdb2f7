package brassatlas.solve;

import brassatlas.puzzle.Puzzle;

/**
 * Finds items that have only as many choices between them as there are items, and so take those choices from all the
 * others: cells with digits in a line, or rows with columns for one digit.
 */
final class TightSets {

    private final int[] items = new int[Puzzle.MAX_SIZE];
    private final int[] choices = new int[Puzzle.MAX_SIZE];
    private final int[] unions = new int[1 << Puzzle.MAX_SIZE];
    private final int[] found = new int[1 << Puzzle.MAX_SIZE];
    private int itemCount;

    void clear() {
        itemCount = 0;
    }

    /** Adds an item, unless it is down to one choice. */
    void add(int item, int itsChoices) {
        if ((itsChoices & (itsChoices - 1)) != 0) {
            items[itemCount] = item;
            choices[itemCount++] = itsChoices;
        }
    }

    /** Finds the tight sets that take something from another item, simplest first, and gives their number. */
    int find() {
        int all = (1 << itemCount) - 1;
        for (int i = 0; i < itemCount; i++) {
            for (int set = 0; set < 1 << i; set++) {
                unions[1 << i | set] = unions[set] | choices[i];
            }
        }
        int count = 0;
        for (int set = 3; set < all; set++) {
            if (Integer.bitCount(unions[set]) == Integer.bitCount(set) && (unions[set] & unions[all ^ set]) != 0) {
                int at = count++;
                for (; at > 0 && smallerSide(found[at - 1]) > smallerSide(set); at--) {
                    found[at] = found[at - 1];
                }
                found[at] = set;
            }
        }
        return count;
    }

    int itemCount() {
        return itemCount;
    }

    int item(int index) {
        return items[index];
    }

    boolean holds(int tightSet, int index) {
        return (found[tightSet] >> index & 1) != 0;
    }

    /** The choices that the set takes. */
    int taken(int tightSet) {
        return unions[found[tightSet]];
    }

    /** The choices that only the other items have. */
    int left(int tightSet) {
        return unions[(1 << itemCount) - 1] & ~taken(tightSet);
    }

    /** Whether the set is easier to see than the choices that it leaves to the other items. */
    boolean isSmallerSide(int tightSet) {
        return 2 * Integer.bitCount(found[tightSet]) <= itemCount;
    }

    private int smallerSide(int set) {
        return Math.min(Integer.bitCount(set), itemCount - Integer.bitCount(set));
    }
}
