package brassatlas.charts.sat;

import brassatlas.puzzle.Cage;
import java.util.HashSet;
import java.util.Set;

/**
 * What a cage's values have come to so far. It holds only what the cage's operation needs, so that paths merge.
 *
 * @param product {@link #LOST} once it is of no more use
 * @param heads for − and ÷, what is left of each value so far after the others
 */
record Total(int sum, long product, Set<Long> heads) {
    static final Total START = new Total(0, 1, Set.of());

    private static final long LOST = Long.MAX_VALUE;

    /** Above every value. */
    private static final int LARGEST_DIVISOR = 1_000;

    Total after(Cage cage, int value) {
        return switch (cage.operation()) {
            case ADD -> new Total(sum + value, 1, heads);
            case MULTIPLY -> new Total(0, times(value, cage.target()), heads);
            case HIDDEN -> new Total(sum + value, times(value, cage.target()), heads);
            case SUBTRACT -> afterSubtracting(value);
            case DIVIDE -> afterDividing(value);
            case EVEN, ODD -> throw new IllegalArgumentException("Only a seal is even or odd");
        };
    }

    boolean meets(Cage cage) {
        return switch (cage.operation()) {
            case ADD -> sum == cage.target();
            case MULTIPLY -> product == cage.target();
            case HIDDEN -> sum == cage.target() || product == cage.target();
            case SUBTRACT, DIVIDE -> heads.contains((long) cage.target());
            case EVEN, ODD -> false;
        };
    }

    private long times(int value, int target) {
        if (value == 0 || product == 0) {
            return 0;
        }
        return product == LOST || target == 0 || target % (product * value) != 0 ? LOST : product * value;
    }

    private Total afterSubtracting(int value) {
        Set<Long> left = new HashSet<>(Set.of((long) value - sum));
        heads.forEach(head -> left.add(head - value));
        return new Total(sum + value, 1, left);
    }

    private Total afterDividing(int value) {
        Set<Long> left = new HashSet<>();
        if (product != 0 && value % product == 0) {
            left.add(value / product);
        }
        heads.stream().filter(head -> value != 0 && head % value == 0).forEach(head -> left.add(head / value));
        boolean lost = product == LOST || Math.abs(product * value) > LARGEST_DIVISOR;
        return new Total(0, value == 0 ? 0 : lost ? LOST : product * value, left);
    }
}
