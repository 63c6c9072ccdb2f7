package brassatlas.format;

import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of a {@link CageList}, taken apart.
 *
 * @param numbers the target, and any cells that are written as plain numbers
 * @param named the row and the column of each cell that is written as {@code B1} or {@code r1c2}
 */
record CageLine(TypedLine line, List<Integer> numbers, List<Integer> named, List<Operation> signs) {
    private static final String OTHER_WORDS = " cag cel tar op ope val res giv non eq equ con id in at and ";

    /** The cages among these lines. The lines above the first are added to {@code headings}. */
    static List<CageLine> all(List<TypedLine> filled, List<TypedLine> headings) {
        List<CageLine> lines = new ArrayList<>();
        for (TypedLine typed : filled) {
            CageLine line = lines.isEmpty() && typed.statedSize() != 0 ? null : parse(typed);
            if (line != null) {
                lines.add(line);
            } else if (lines.isEmpty()) {
                headings.add(typed);
            }
        }
        // What every line has is punctuation: a colon, a bullet, or the line's own number.
        int colons = 0;
        int dashes = 0;
        int mostSigns = 0;
        int counted = 0;
        for (CageLine line : lines) {
            colons += line.line.text().contains(":") ? 1 : 0;
            dashes += line.signs.contains(Operation.SUBTRACT) ? 1 : 0;
            mostSigns = Math.max(mostSigns, line.signs.size());
            boolean countsOn = line.numbers.get(0) == lines.get(0).numbers.get(0) + counted;
            counted += countsOn && line.numbers.size() > (line.named.isEmpty() ? 2 : 1) ? 1 : 0;
        }
        for (CageLine line : lines) {
            if (colons == lines.size()) {
                line.signs.remove(Operation.DIVIDE);
            }
            if (dashes == lines.size() && mostSigns > 1) {
                line.signs.remove(Operation.SUBTRACT);
            }
            if (counted == lines.size() && counted > Puzzle.MIN_SIZE) {
                line.numbers.remove(0);
            }
        }
        lines.removeIf(line -> line.signs.size() > 1);
        return lines;
    }

    Label label(int target) {
        return new Label(signs.isEmpty() ? Operation.HIDDEN : signs.get(0), target);
    }

    private static @Nullable CageLine parse(TypedLine typed) {
        CageLine line = new CageLine(typed, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Cursor cursor = new Cursor(Ascii.lower(typed.text()));
        String between = TypedLine.SEPARATORS + "=!.•";
        for (cursor.skipAll(between); !cursor.atEnd(); cursor.skipAll(between)) {
            if (!line.takePart(cursor)) {
                return null;
            }
        }
        return line.numbers.size() > (line.named.isEmpty() ? 1 : 0) ? line : null;
    }

    /** The first three letters of each word that names it. */
    private static String wordsFor(Operation operation) {
        return switch (operation) {
            case ADD -> " add sum plu ";
            case SUBTRACT -> " sub min dif ";
            case MULTIPLY -> " mul tim pro ";
            case DIVIDE -> " div quo ";
            case HIDDEN, EVEN, ODD -> "";
        };
    }

    private boolean takePart(Cursor cursor) {
        boolean negative = cursor.skip(PlainText.NEGATIVE);
        if (Ascii.isDigit(cursor.peek())) {
            return numbers.add((negative ? -1 : 1) * cursor.takeNumber());
        }
        String word = Ascii.isLetter(cursor.peek()) ? cursor.takeWhile(Ascii::isLetter) : "" + cursor.take();
        char first = word.charAt(0);
        if (word.length() > 1) {
            String start = " " + word.substring(0, Math.min(3, word.length())) + " ";
            for (Operation operation : Operation.ARITHMETIC) {
                if (wordsFor(operation).contains(start)) {
                    return signs.add(operation);
                }
            }
            // A remark may follow the cage, and a title begins with its word.
            boolean isRemark =
                    !numbers.isEmpty() && !OTHER_WORDS.contains(start) && !new TypedLine(0, cursor.rest()).hasDigit();
            cursor.takeWhile(c -> isRemark);
            return isRemark || OTHER_WORDS.contains(start);
        } else if (first == 'x' || !Ascii.isLetter(first)) {
            Operation sign = Operation.typedAs(first);
            return sign != null && signs.add(sign);
        } else if (Ascii.isDigit(cursor.peek())) {
            named.add(cursor.takeNumber());
            named.add(first == 'r' && cursor.skip("c") ? cursor.takeNumber() : first - 'a' + 1);
        }
        // A letter on its own is the cage's name.
        return true;
    }
}
