package brassatlas.puzzle;

/**
 * Whether a cage's first {@code count} digits can still make its target, with {@code open} cells to come that each hold
 * a digit up to {@code size}. With no cell open, that is the cage's test.
 */
final class Reach {
    private Reach() {}

    static boolean of(Cage cage, int[] digits, int count, int open, int size) {
        Values values = cage.values();
        int target = cage.target();
        return switch (cage.operation()) {
            case ADD -> sum(target, values, digits, count, open, size);
            case SUBTRACT -> difference(target, values, digits, count, open, size);
            case MULTIPLY -> product(target, values, digits, count, open, size);
            case DIVIDE -> quotient(target, values, digits, count, open, size);
            case HIDDEN ->
                sum(target, values, digits, count, open, size) || product(target, values, digits, count, open, size);
            case EVEN, ODD -> false;
        };
    }

    private static boolean sum(int target, Values values, int[] digits, int count, int open, int size) {
        return canAddUpTo(target - total(values, digits, count), values, open, size);
    }

    private static boolean difference(int target, Values values, int[] digits, int count, int open, int size) {
        int total = total(values, digits, count);
        for (int head = 0; head < count; head++) {
            if (canAddUpTo(2 * values.value(digits[head]) - total - target, values, open, size)) {
                return true;
            }
        }
        return open > 0 && target + total + (open - 1) * values.value(1) <= values.value(size);
    }

    /** Divides instead of multiplying, so that nothing overflows. */
    private static boolean product(int target, Values values, int[] digits, int count, int open, int size) {
        if (target == 0) {
            return zeros(values, digits, count) > 0 || (open > 0 && values.value(1) <= 0);
        }
        int left = divided(target, values, digits, count, -1);
        if (open == 0) {
            return left == 1;
        }
        int largest = Math.max(values.value(size), -values.value(1));
        left = Math.abs(left);
        for (int i = 0; i < open && left > 1; i++) {
            left = (left + largest - 1) / largest;
        }
        return left == 1;
    }

    private static boolean quotient(int target, Values values, int[] digits, int count, int open, int size) {
        int zeros = zeros(values, digits, count);
        if (target == 0 || zeros > 0) {
            // Zero may be divided, and may not divide.
            return target == 0 && (zeros == 1 || (zeros == 0 && open > 0));
        }
        for (int head = 0; head < count; head++) {
            int left = divided(values.value(digits[head]), values, digits, count, head);
            if (open == 0 ? left == target : left != 0 && left % target == 0) {
                return true;
            }
        }
        for (int head = 1; head <= size && open > 0; head++) {
            int left = divided(values.value(head), values, digits, count, -1);
            if (left != 0 && left % target == 0) {
                return true;
            }
        }
        return false;
    }

    private static boolean canAddUpTo(int sum, Values values, int open, int size) {
        return sum >= open * values.value(1) && sum <= open * values.value(size);
    }

    private static int total(Values values, int[] digits, int count) {
        int total = 0;
        for (int i = 0; i < count; i++) {
            total += values.value(digits[i]);
        }
        return total;
    }

    private static int zeros(Values values, int[] digits, int count) {
        int zeros = 0;
        for (int i = 0; i < count; i++) {
            zeros += values.value(digits[i]) == 0 ? 1 : 0;
        }
        return zeros;
    }

    /** A number over all the values but that at one place; 0 where any of them is no factor. */
    private static int divided(int number, Values values, int[] digits, int count, int skipped) {
        int left = number;
        for (int i = 0; i < count; i++) {
            int factor = i == skipped ? 1 : values.value(digits[i]);
            if (factor == 0 || left % factor != 0) {
                return 0;
            }
            left /= factor;
        }
        return left;
    }
}
