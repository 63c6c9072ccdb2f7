package brassatlas.puzzle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a clue asks of its digits. Saves hold a constant's place, so add only at the end. Code that must treat each
 * operation in its own way switches over them with no default, so that the compiler lists it.
 */
public enum Operation {
    ADD('+', "+", Kind.TOTAL),
    /** The absolute difference. */
    SUBTRACT('−', "-−", Kind.PAIR),
    MULTIPLY('×', "*xX×", Kind.TOTAL),
    /** One value over the other, exactly, and never over zero. */
    DIVIDE('÷', "/:÷", Kind.PAIR),
    /** Cages only: any operation that the cage's size allows. */
    HIDDEN('?', "?", Kind.UNNAMED),
    /** Seals only; the target is 0. */
    EVEN('E', "Ee", Kind.PARITY),
    /** Seals only; the target is 0. */
    ODD('O', "Oo", Kind.PARITY);

    private enum Kind {
        /** Arithmetic on any number of cells. */
        TOTAL,
        /** Arithmetic that the standard game allows on two cells only. */
        PAIR,
        UNNAMED,
        /** A test of each digit by itself, with no target. */
        PARITY
    }

    /** Those that make a target from digits. */
    public static final List<Operation> ARITHMETIC = allBut(List.of(Kind.UNNAMED, Kind.PARITY));

    /** What a hidden operation may be. One more would change the answers of published puzzles. */
    public static final List<Operation> BEHIND_HIDDEN = List.of(ADD, SUBTRACT, MULTIPLY, DIVIDE);

    /** All that a clue can name, and so all that a seal can bear. */
    public static final List<Operation> SHOWN = allBut(List.of(Kind.UNNAMED));

    private final char printed;

    /** The ways to type it. Drafts and files store the first, so it is fixed for good. */
    private final String signs;

    private final Kind kind;

    Operation(char printed, String signs, Kind kind) {
        this.printed = printed;
        this.signs = signs;
        this.kind = kind;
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

    /** Its sign on a board, before a player's {@link Signs} are applied. */
    public char printed() {
        return printed;
    }

    public boolean hasTarget() {
        return kind != Kind.PARITY;
    }

    /** True of − and ÷, as the standard game has them. See {@link Cage#isLong}. */
    public boolean needsTwoCells() {
        return kind == Kind.PAIR;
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

    private static List<Operation> allBut(List<Kind> kinds) {
        return List.copyOf(Lists.where(List.of(values()), operation -> !kinds.contains(operation.kind)));
    }
}
