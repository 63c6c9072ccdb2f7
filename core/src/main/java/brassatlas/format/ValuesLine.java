package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The line that gives a typed puzzle its values: {@code Values: -2 -1 0 1}, {@code Numbers 0 to 5} or {@code Values:
 * primes}.
 *
 * @param name the set that it names, if it lists no numbers
 * @param numbers all of them, or the first and the last
 */
record ValuesLine(TypedLine line, @Nullable Values name, List<Integer> numbers) {
    private static final List<String> KEYWORDS = List.of("values", "numbers", "digits");

    static String write(Puzzle puzzle) {
        String numbers = puzzle.values().notesText(Digits.upTo(puzzle.size()), puzzle.size());
        return puzzle.values() == Values.ONE ? "" : "Values: " + numbers.replace(PlainText.NEGATIVE, "-") + "\n";
    }

    static @Nullable ValuesLine among(List<TypedLine> lines) {
        for (TypedLine line : lines) {
            Cursor cursor = new Cursor(Ascii.lower(line.text()));
            cursor.skipAll(TypedLine.SEPARATORS + "#");
            if (KEYWORDS.contains(cursor.takeWhile(Ascii::isLetter))) {
                cursor.skipAll(TypedLine.SEPARATORS + ":=");
                Values name = Values.withId(new Cursor(cursor.rest()).takeWhile(Ascii::isLetter))
                        .orElse(null);
                List<Integer> numbers = name == null ? takeNumbers(cursor) : List.of();
                if (name != null || numbers.size() >= 2) {
                    return new ValuesLine(line, name, numbers);
                }
            }
        }
        return null;
    }

    private static List<Integer> takeNumbers(Cursor cursor) {
        List<Integer> numbers = new ArrayList<>();
        while (!cursor.atEnd()) {
            String between = cursor.takeWhile(c -> !Ascii.isDigit(c));
            // The dash of 0-5 touches both numbers.
            boolean negative = between.endsWith("-") && (numbers.isEmpty() || between.length() > 1);
            if (!cursor.atEnd()) {
                numbers.add((negative ? -1 : 1) * cursor.takeNumber());
            }
        }
        return numbers;
    }

    /** Null where the numbers are no set of ours. */
    @Nullable
    Values values() {
        return Lists.first(List.of(Values.values()), values -> name == null ? sizeIn(values) > 0 : values == name)
                .orElse(null);
    }

    /** Refuses a puzzle that these values do not fit. */
    Reading check(Reading reading) {
        Values values = values();
        if (values == null) {
            return line.refusal(Cause.UNKNOWN_VALUES);
        } else if (values == Values.ONE || !(reading instanceof Reading.Read read)) {
            return reading;
        } else if (name == null && sizeIn(values) != read.puzzle().size()) {
            return line.refusal(Cause.VALUE_COUNT)
                    .counting(sizeIn(values), read.puzzle().size());
        }
        return reading;
    }

    /** The size at which a set has exactly these numbers; 0 where there is none. */
    private int sizeIn(Values values) {
        int size = values.digitOf(numbers.get(numbers.size() - 1), Puzzle.LARGEST_SIZE);
        boolean fits = numbers.size() == size || (numbers.size() == 2 && !values.isSparse());
        for (int i = 0; fits && i < numbers.size() - 1; i++) {
            fits = numbers.get(i) == values.value(i + 1);
        }
        return fits ? size : 0;
    }
}
