package brassatlas.puzzle;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable square of digits, with 0 for an empty cell. A cell is its index in reading order: {@code row * size +
 * column}.
 */
public final class Grid {
    private static final String SYMBOLS = "0123456789abc";

    private final int size;
    private final int[] digits;

    private Grid(int size, int[] digits) {
        if (digits.length != size * size) {
            throw new IllegalArgumentException("A grid needs one digit for each cell");
        }
        for (int cell = 0; cell < digits.length; cell++) {
            if (digits[cell] < 0 || digits[cell] > size) {
                throw new IllegalArgumentException("Digit out of range at " + cell);
            }
        }
        this.size = size;
        this.digits = digits;
    }

    public static Grid empty(int size) {
        return new Grid(size, new int[size * size]);
    }

    public static Grid of(int size, int[] digits) {
        return new Grid(size, digits.clone());
    }

    /** Reads what {@link #toString} writes. */
    public static Grid parse(int size, String text) {
        int[] digits = new int[text.length()];
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = SYMBOLS.indexOf(text.charAt(cell));
        }
        return new Grid(size, digits);
    }

    public int size() {
        return size;
    }

    public int cellCount() {
        return digits.length;
    }

    public int digit(int cell) {
        return digits[cell];
    }

    public int filledCount() {
        return digits.length - count(0);
    }

    /** How many cells hold the digit. */
    public int count(int digit) {
        int count = 0;
        for (int held : digits) {
            if (held == digit) {
                count++;
            }
        }
        return count;
    }

    public boolean isFull() {
        return filledCount() == digits.length;
    }

    /** Whether the line has one of each digit. */
    public boolean isComplete(Line line) {
        int seen = Digits.NONE;
        for (int i = 0; i < size; i++) {
            seen |= Digits.of(digits[line.cell(size, i)]);
        }
        return seen == Digits.upTo(size);
    }

    /** The cells whose digits are not the same in both grids. */
    public List<Integer> differences(Grid other) {
        return Lists.indices(digits.length, cell -> digits[cell] != other.digits[cell]);
    }

    public Grid with(int cell, int digit) {
        int[] changed = toArray();
        changed[cell] = digit;
        return new Grid(size, changed);
    }

    public int[] digitsAt(List<Integer> cells) {
        int[] picked = new int[cells.size()];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = digits[cells.get(i)];
        }
        return picked;
    }

    public int[] toArray() {
        return digits.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid && Arrays.equals(digits, grid.digits);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(digits);
    }

    /** One character for each digit in reading order, with a, b and c after 9. For storing, not for showing. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int digit : digits) {
            text.append(SYMBOLS.charAt(digit));
        }
        return text.toString();
    }
}
