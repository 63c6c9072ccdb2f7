package brassatlas.solver.generate;

import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Values;
import java.util.HashMap;
import java.util.Map;

/** In how many ways so many cells make a sum or a product, lines aside. It is far cheaper than listing them. */
final class FillingCounts {
    private final Values values;
    private final int size;
    private final Map<Integer, Integer> known = new HashMap<>();

    FillingCounts(Values values, int size) {
        this.values = values;
        this.size = size;
    }

    /** For up to seven cells, and a target of up to seven figures. A long − or ÷ is always tight, and counts as none. */
    int count(Operation operation, int target, int cells) {
        boolean adds = switch (operation) {
            case ADD -> true;
            case SUBTRACT, MULTIPLY, DIVIDE -> false;
            case HIDDEN, EVEN, ODD -> throw new IllegalArgumentException();
        };
        if (operation.needsTwoCells() && target != 0) {
            return 0;
        } else if (!adds && target == 0) {
            return power(size, cells) - power(size - 1, cells);
        } else if (cells == 0) {
            return target == (adds ? 0 : 1) ? 1 : 0;
        }
        int key = target << 4 | cells << 1 | (adds ? 1 : 0);
        Integer count = known.get(key);
        if (count == null) {
            count = 0;
            for (int digit = 1; digit <= size; digit++) {
                int value = values.value(digit);
                if (adds || (value != 0 && target % value == 0)) {
                    count += count(operation, adds ? target - value : target / value, cells - 1);
                }
            }
            known.put(key, count);
        }
        return count;
    }

    private static int power(int base, int exponent) {
        return exponent == 0 ? 1 : base * power(base, exponent - 1);
    }
}
