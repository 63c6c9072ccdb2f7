package brassatlas.solver.generate;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Values;
import java.util.List;

/** The label that two or more digits would get under an operation. */
public final class Labels {
    public static final int NONE = -1;

    /** Stands for {@link #NONE} where a target may be negative. */
    public static final int NO_TARGET = Integer.MIN_VALUE;

    private Labels() {}

    /** The target that these two digits meet, or {@link #NONE}. */
    public static int target(Operation operation, int a, int b) {
        int target = switch (operation) {
            case ADD -> a + b;
            case SUBTRACT -> Math.abs(a - b);
            case MULTIPLY -> a * b;
            case DIVIDE -> Math.max(a, b) / Math.min(a, b);
            case HIDDEN, EVEN, ODD -> 0;
        };
        return operation.holds(target, a, b) ? target : NONE;
    }

    /** The target of a cage with any values and any number of cells, or {@link #NO_TARGET}. */
    public static int target(Operation operation, Values values, int[] square, List<Integer> cells) {
        int[] numbers = new int[cells.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = values.value(square[cells.get(i)]);
        }
        return switch (operation) {
            case ADD -> sum(numbers);
            case SUBTRACT -> difference(numbers);
            case MULTIPLY -> product(numbers, -1);
            case DIVIDE -> quotient(numbers);
            case HIDDEN, EVEN, ODD -> NO_TARGET;
        };
    }

    private static int sum(int[] numbers) {
        int sum = 0;
        for (int number : numbers) {
            sum += number;
        }
        return sum;
    }

    private static int difference(int[] numbers) {
        int largest = numbers[0];
        for (int number : numbers) {
            largest = Math.max(largest, number);
        }
        int difference = 2 * largest - sum(numbers);
        return difference < 0 ? NO_TARGET : difference;
    }

    private static int product(int[] numbers, int skipped) {
        int product = 1;
        for (int i = 0; i < numbers.length; i++) {
            int factor = i == skipped ? 1 : numbers[i];
            if (factor == 0) {
                return 0;
            }
            boolean tooLarge = product == NO_TARGET || Math.abs(product) > Clue.MAX_TARGET / Math.abs(factor);
            product = tooLarge ? NO_TARGET : product * factor;
        }
        return product;
    }

    private static int quotient(int[] numbers) {
        for (int head = 0; head < numbers.length; head++) {
            int others = product(numbers, head);
            if (others != 0 && others != NO_TARGET && numbers[head] % others == 0) {
                return numbers[head] / others;
            }
        }
        return NO_TARGET;
    }

    /** How many of the clues have this operation. */
    static int count(List<? extends Clue> clues, Operation operation) {
        int count = 0;
        for (int i = 0; i < clues.size(); i++) {
            count += clues.get(i).operation() == operation ? 1 : 0;
        }
        return count;
    }
}
