package brassatlas.proof;

import brassatlas.puzzle.Values;
import java.util.List;

/**
 * What a line total counts. Both totals are sums of amounts: a product is held as its numbers of factors 2, 3, 5 and 7,
 * a byte each, since three lines of nine multiply to more than an {@code int} holds.
 */
public enum Measure {
    SUM(Technique.LINE_SUM, 1),
    PRODUCT(Technique.LINE_PRODUCT, 4);

    /** The primes whose factors the lanes of a product count. */
    public static final List<Integer> PRIMES = List.of(2, 3, 5, 7);

    /** A total is taken over at most this many neighbouring lines. */
    public static final int MAX_LINES = 3;

    /** While more of the other parts than this are undecided, only their bounds and parity count. */
    public static final int MAX_OPEN_PARTS = 2;

    private static final int[] FACTORS = {0, 0, 0x1, 0x100, 0x2, 0x10000, 0x101, 0x1000000, 0x3, 0x200, 0x10001};

    private final Technique technique;
    private final int lanes;

    Measure(Technique technique, int lanes) {
        this.technique = technique;
        this.lanes = lanes;
    }

    public static Measure of(Technique technique) {
        return technique == Technique.LINE_SUM ? SUM : PRODUCT;
    }

    public Technique technique() {
        return technique;
    }

    /** How many separate counts an amount holds. */
    public int lanes() {
        return lanes;
    }

    /** Whether lines of these values have this total. */
    public boolean appliesTo(Values values, int size) {
        return this == SUM || values.hasLineProduct(size);
    }

    /** One count of an amount. A sum is its own one count, which may be negative or pass a byte. */
    public int count(int amount, int lane) {
        return this == SUM ? amount : lane(amount, lane);
    }

    /** One byte of an amount. */
    public static int lane(int amount, int lane) {
        return (amount >> (8 * lane)) & 0xff;
    }

    public int amount(int value) {
        return this == SUM ? value : FACTORS[value];
    }

    public int amount(Values values, int digit) {
        return amount(values.value(digit));
    }

    public int lineTotal(Values values, int size) {
        int total = 0;
        for (int digit = 1; digit <= size; digit++) {
            total += amount(values, digit);
        }
        return total;
    }
}
