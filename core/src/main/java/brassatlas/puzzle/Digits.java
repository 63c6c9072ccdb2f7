package brassatlas.puzzle;

import java.util.ArrayList;
import java.util.List;

/** Sets of digits as bit masks: bit {@code d} stands for the digit {@code d}. */
public final class Digits {
    public static final int NONE = 0;

    private Digits() {}

    public static int of(int digit) {
        return 1 << digit;
    }

    /** The digits 1 to {@code size}. */
    public static int upTo(int size) {
        return (2 << size) - 2;
    }

    public static boolean contains(int digits, int digit) {
        return (digits & of(digit)) != 0;
    }

    public static int count(int digits) {
        return Integer.bitCount(digits);
    }

    public static boolean isSingle(int digits) {
        return digits != NONE && (digits & (digits - 1)) == 0;
    }

    public static int lowest(int digits) {
        return Integer.numberOfTrailingZeros(digits);
    }

    public static int highest(int digits) {
        return 31 - Integer.numberOfLeadingZeros(digits);
    }

    /** The digits in rising order. */
    public static List<Integer> list(int digits) {
        List<Integer> list = new ArrayList<>();
        for (int rest = digits; rest != NONE; rest &= rest - 1) {
            list.add(lowest(rest));
        }
        return list;
    }
}
