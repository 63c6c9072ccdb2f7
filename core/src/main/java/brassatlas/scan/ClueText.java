package brassatlas.scan;

import brassatlas.puzzle.Operation;
import org.jspecify.annotations.Nullable;

/** A clue as it is printed, before it meets its cells. A bare number has the operation {@code HIDDEN}. */
record ClueText(Operation operation, int target) {
    private static final int MOST_FIGURES = 8;

    /** Reads E, O, or a number with one sign before it, after it, or not at all. */
    static @Nullable ClueText parse(String text) {
        if (text.isEmpty()) {
            return null;
        }
        Operation before = Operation.typedAs(text.charAt(0));
        if (before != null && !before.hasTarget()) {
            return text.length() == 1 ? new ClueText(before, 0) : null;
        }
        Operation sign = before != null ? before : Operation.typedAs(text.charAt(text.length() - 1));
        String figures =
                sign == null ? text : before != null ? text.substring(1) : text.substring(0, text.length() - 1);
        boolean padded = figures.length() > 1 && figures.charAt(0) == '0';
        if (figures.isEmpty() || figures.length() > MOST_FIGURES || padded || (sign != null && !sign.hasTarget())) {
            return null;
        }
        int target = 0;
        for (int i = 0; i < figures.length(); i++) {
            if (figures.charAt(i) < '0' || figures.charAt(i) > '9') {
                return null;
            }
            target = 10 * target + figures.charAt(i) - '0';
        }
        return new ClueText(sign == null ? Operation.HIDDEN : sign, target);
    }

    boolean isBare() {
        return operation == Operation.HIDDEN;
    }

    /** With its sign last. */
    String text() {
        return (operation.hasTarget() ? String.valueOf(target) : "")
                + (isBare() ? "" : String.valueOf(operation.sign()));
    }
}
