package brassatlas.format;

import brassatlas.puzzle.Operation;
import org.jspecify.annotations.Nullable;

/** A clue as it is written, before it meets its cells. A bare number has the operation {@code HIDDEN}. */
record Label(Operation operation, int target) {
    /** Reads one whole word: a number with or without a sign on either side, or E or O. */
    static @Nullable Label parse(String word) {
        Operation alone = word.length() == 1 ? Operation.typedAs(word.charAt(0)) : null;
        if (alone != null && !alone.hasTarget()) {
            return new Label(alone, 0);
        }
        Cursor cursor = new Cursor(word);
        Label label = take(cursor);
        return cursor.atEnd() ? label : null;
    }

    /** Reads a number and its sign, which spaces may part. */
    static @Nullable Label take(Cursor cursor) {
        Operation before = operationOf(cursor.peek());
        if (before != null) {
            cursor.take();
            cursor.skipAll(" \t");
        }
        boolean negative = cursor.skip(PlainText.NEGATIVE);
        int target = cursor.takeNumber();
        if (target < 0) {
            return null;
        }
        Operation sign = before != null ? before : takeSignAfter(cursor);
        // With no other sign, that minus may have been meant as the operation. No cage takes this label.
        Operation unsigned = negative ? Operation.SUBTRACT : Operation.HIDDEN;
        return new Label(sign != null ? sign : unsigned, negative ? -target : target);
    }

    boolean isBare() {
        return operation == Operation.HIDDEN;
    }

    private static @Nullable Operation takeSignAfter(Cursor cursor) {
        boolean apart = !cursor.takeWhile(c -> c == ' ' || c == '\t').isEmpty();
        Operation operation = operationOf(cursor.peek());
        if (operation == null || (Ascii.isLetter(cursor.peek()) && startsName(cursor, apart))) {
            return null;
        }
        cursor.take();
        return operation;
    }

    /** Whether the x at the cursor begins the name of the next cage, and so is no sign. */
    private static boolean startsName(Cursor cursor, boolean apart) {
        int ahead = 1;
        while (cursor.peek(ahead) == ' ') {
            ahead++;
        }
        char next = cursor.peek(ahead);
        return next == ':' || next == '=' || (apart && (Ascii.isLetter(cursor.peek(1)) || Ascii.isDigit(next)));
    }

    /** E and O are whole labels, and the mark of a negative number is part of that number. */
    private static @Nullable Operation operationOf(char sign) {
        Operation operation = sign == '=' ? Operation.HIDDEN : Operation.typedAs(sign);
        return operation != null && operation.hasTarget() && sign != PlainText.NEGATIVE.charAt(0) ? operation : null;
    }
}
