package brassatlas.puzzle;

import java.util.List;

/** A set of cells and a test of their digits. */
public sealed interface Clue permits Cage, Seal {
    /** Targets stay within an {@code int}, because {@code long} is slow in JavaScript. */
    int MAX_TARGET = 999_999_999;

    Operation operation();

    int target();

    /** What its digits stand for. */
    default Values values() {
        return Values.ONE;
    }

    /** The cells in reading order. */
    List<Integer> cells();

    /** Whether the test holds for these digits, one for each of {@link #cells} in order. Lines are not considered. */
    boolean holds(int[] digits);

    /**
     * False only where no way of completing the first {@code count} digits from 1 to {@code size} can pass the test.
     * It lets enumeration give up early.
     */
    boolean mayHold(int[] digits, int count, int size);

    default int firstCell() {
        return cells().get(0);
    }
}
