package brassatlas.generate;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Operation;
import java.util.List;

/** The label that two or more digits would get under an operation. */
public final class Labels {
    public static final int NONE = -1;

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

    /** The target of a cage over these cells of the square, or {@link #NONE}. */
    public static int target(Operation operation, int[] square, List<Integer> cells) {
        if (operation.needsTwoCells() && cells.size() != 2) {
            return NONE;
        }
        int target = square[cells.get(0)];
        for (int i = 1; i < cells.size(); i++) {
            target = target(operation, target, square[cells.get(i)]);
        }
        return target;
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
