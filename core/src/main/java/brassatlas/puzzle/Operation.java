package brassatlas.puzzle;

import java.util.List;

/** What a clue asks of its digits. */
public enum Operation {
    ADD,
    /** The absolute difference. */
    SUBTRACT,
    MULTIPLY,
    /** One value over the other, exactly, and never over zero. */
    DIVIDE,
    /** Cages only: any operation that the cage's size allows. */
    HIDDEN,
    /** Seals only; the target is 0. */
    EVEN,
    /** Seals only; the target is 0. */
    ODD;

    public static final List<Operation> ARITHMETIC = List.of(ADD, SUBTRACT, MULTIPLY, DIVIDE);

    public boolean hasTarget() {
        return this != EVEN && this != ODD;
    }

    /** True of − and ÷, as the standard game has them. See {@link Cage#isLong}. */
    public boolean needsTwoCells() {
        return this == SUBTRACT || this == DIVIDE;
    }

    /** Whether two values, in either order, meet this operation and target. */
    public boolean holds(int target, int a, int b) {
        return switch (this) {
            case ADD -> a + b == target;
            case SUBTRACT -> Math.abs(a - b) == target;
            case MULTIPLY -> a * b == target;
            case DIVIDE ->
                Math.abs(target) <= Values.LARGEST && ((b != 0 && a == b * target) || (a != 0 && b == a * target));
            case HIDDEN ->
                ADD.holds(target, a, b)
                        || SUBTRACT.holds(target, a, b)
                        || MULTIPLY.holds(target, a, b)
                        || DIVIDE.holds(target, a, b);
            case EVEN -> a % 2 == 0 && b % 2 == 0;
            case ODD -> a % 2 == 1 && b % 2 == 1;
        };
    }
}
