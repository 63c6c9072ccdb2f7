package brassatlas.puzzle;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a clue asks of its digits. */
public enum Operation {
    ADD("+"),
    /** The absolute difference. */
    SUBTRACT("-−"),
    MULTIPLY("*xX×"),
    /** One value over the other, exactly, and never over zero. */
    DIVIDE("/:÷"),
    /** Cages only: any operation that the cage's size allows. */
    HIDDEN("?"),
    /** Seals only; the target is 0. */
    EVEN("Ee"),
    /** Seals only; the target is 0. */
    ODD("Oo");

    public static final List<Operation> ARITHMETIC = List.of(ADD, SUBTRACT, MULTIPLY, DIVIDE);

    /** All that a clue can name, and so all that a seal can bear. */
    public static final List<Operation> SHOWN = shown();

    /** The ways to type it. Drafts and files store the first, so it is fixed for good. */
    private final String signs;

    Operation(String signs) {
        this.signs = signs;
    }

    /** The operation that a typed character stands for. */
    public static @Nullable Operation typedAs(char sign) {
        for (Operation operation : values()) {
            if (operation.signs.indexOf(sign) >= 0) {
                return operation;
            }
        }
        return null;
    }

    /** Its sign in ASCII. */
    public char sign() {
        return signs.charAt(0);
    }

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

    private static List<Operation> shown() {
        List<Operation> shown = new ArrayList<>(List.of(values()));
        shown.remove(HIDDEN);
        return List.copyOf(shown);
    }
}
