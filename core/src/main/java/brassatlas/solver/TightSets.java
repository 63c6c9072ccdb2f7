package brassatlas.solver;

import brassatlas.puzzle.Puzzle;

/**
 * Finds items that have only as many choices between them as there are items, and so take those choices from all the
 * others: cells with digits in a line, or rows with columns for one digit.
 */
final class TightSets {

    private final int[] items = new int[Puzzle.LARGEST_SIZE];
    private final int[] choices = new int[Puzzle.LARGEST_SIZE];
    private final int[] found = new int[1 << Puzzle.LARGEST_SIZE];
    private int itemCount;
    private int foundCount;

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
        foundCount = 0;
        extend(0, 0, 0, itemCount);
        return foundCount;
    }

    /** Tries the sets that add items before {@code end} to this one, for as long as they could still become tight. */
    private void extend(int set, int setSize, int union, int end) {
        for (int i = 0; i < end; i++) {
            int larger = set | 1 << i;
            int largerUnion = union | choices[i];
            int choiceCount = Integer.bitCount(largerUnion);
            if (choiceCount < itemCount && choiceCount <= setSize + 1 + i) {
                if (choiceCount == setSize + 1 && (largerUnion & unionOf(~larger)) != 0) {
                    keep(larger);
                }
                extend(larger, setSize + 1, largerUnion, i);
            }
        }
    }

    private void keep(int set) {
        int at = foundCount++;
        for (; at > 0 && smallerSide(found[at - 1]) > smallerSide(set); at--) {
            found[at] = found[at - 1];
        }
        found[at] = set;
    }

    private int unionOf(int set) {
        int union = 0;
        for (int i = 0; i < itemCount; i++) {
            union |= (set >> i & 1) != 0 ? choices[i] : 0;
        }
        return union;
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
        return unionOf(found[tightSet]);
    }

    /** The choices that only the other items have. */
    int left(int tightSet) {
        return unionOf(~found[tightSet]) & ~taken(tightSet);
    }

    /** Whether the set is easier to see than the choices that it leaves to the other items. */
    boolean isSmallerSide(int tightSet) {
        return 2 * Integer.bitCount(found[tightSet]) <= itemCount;
    }

    private int smallerSide(int set) {
        return Math.min(Integer.bitCount(set), itemCount - Integer.bitCount(set));
    }
}
