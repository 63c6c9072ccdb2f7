package brassatlas.solver.generate;

import java.util.List;

/**
 * The random source: a small fast counting generator on four {@code int}s. The JDK's generators differ between the JVM
 * and the browser, and need {@code long}.
 */
public final class SeededRandom {
    private static final int WARM_UP = 16;

    private int a;
    private int b;
    private int c;
    private int counter = 1;

    public SeededRandom(int seed) {
        b = seed;
        for (int i = 0; i < WARM_UP; i++) {
            next();
        }
    }

    int next() {
        int result = a + b + counter++;
        a = b ^ (b >>> 9);
        b = c + (c << 3);
        c = ((c << 21) | (c >>> 11)) + result;
        return result;
    }

    /** From 0 to {@code bound - 1}. */
    public int below(int bound) {
        return (next() >>> 1) % bound;
    }

    boolean oneIn(int odds) {
        return below(odds) == 0;
    }

    public <T> T pick(List<T> items) {
        return items.get(below(items.size()));
    }

    /** An index, chosen in proportion to its weight; -1 where every weight is 0. */
    int weighted(int[] weights) {
        int total = 0;
        for (int weight : weights) {
            total += weight;
        }
        if (total == 0) {
            return -1;
        }
        int index = 0;
        for (int left = below(total); left >= weights[index]; index++) {
            left -= weights[index];
        }
        return index;
    }

    /** The numbers 0 to {@code count - 1} in a random order. */
    public int[] permutation(int count) {
        int[] order = new int[count];
        for (int i = 0; i < count; i++) {
            int other = below(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }
}
