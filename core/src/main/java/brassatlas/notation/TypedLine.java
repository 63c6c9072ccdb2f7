package brassatlas.notation;

import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/**
 * A line that holds something, with the many spellings of spaces and signs reduced to one each.
 *
 * @param number counts from 1, and counts the lines that were dropped
 */
record TypedLine(int number, String text) {
    static final String SEPARATORS = " \t,;|";

    private static final String LINE_ENDS = "\n\r\u000B\f\u0085\u2028\u2029";
    private static final String INVISIBLE = "\u0000\u001A\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0F\uFEFF";
    private static final String SPACES = "\u00A0\u202F\u205F\u3000\"'`‘’“”„«»()[]{}<>";
    private static final String MINUS_SIGNS = "−–—‐‑‒➖";
    private static final String TIMES_SIGNS = "×✕✖⨯∗";
    private static final String DIVISION_SIGNS = "÷∕⁄➗";
    private static final int FULL_WIDTH_OFFSET = 0xFEE0;

    static List<TypedLine> split(String text) {
        List<TypedLine> lines = new ArrayList<>();
        Cursor cursor = new Cursor(text);
        for (int number = 1; !cursor.atEnd(); number++) {
            String line = plain(cursor.takeWhile(c -> LINE_ENDS.indexOf(c) < 0));
            if (cursor.take() == '\r') {
                cursor.skip("\n");
            }
            if (!line.replace('\t', ',').trim().isEmpty() && !isRuled(line)) {
                lines.add(new TypedLine(number, line));
            }
        }
        return lines;
    }

    /** Leaves out the lines that hold only separators, as a spreadsheet's empty rows do. */
    static List<TypedLine> filled(List<TypedLine> lines) {
        List<TypedLine> filled = new ArrayList<>(lines);
        filled.removeIf(line -> line.words().isEmpty());
        return filled;
    }

    List<String> words() {
        List<String> words = new ArrayList<>();
        Cursor cursor = new Cursor(text);
        for (cursor.skipAll(SEPARATORS); !cursor.atEnd(); cursor.skipAll(SEPARATORS)) {
            words.add(cursor.takeWhile(c -> SEPARATORS.indexOf(c) < 0));
        }
        return words;
    }

    /** The cells of a spreadsheet's row, the empty ones too. */
    List<String> fields() {
        List<String> fields = new ArrayList<>();
        Cursor cursor = new Cursor(text);
        do {
            fields.add(cursor.takeWhile(c -> "\t,;".indexOf(c) < 0).trim());
        } while (cursor.skip("\t,;"));
        return fields;
    }

    /** The N of a line that reads {@code N}, {@code N N} or {@code NxN}, and otherwise 0. */
    int statedSize() {
        Cursor cursor = new Cursor(text);
        cursor.skipAll(SEPARATORS);
        int size = cursor.takeNumber();
        cursor.skipAll(SEPARATORS);
        if (!cursor.atEnd()) {
            cursor.skip("xX*");
            cursor.skipAll(SEPARATORS);
            if (cursor.takeNumber() != size) {
                return 0;
            }
            cursor.skipAll(SEPARATORS);
        }
        return cursor.atEnd() && size >= Puzzle.MIN_SIZE && size <= Puzzle.MAX_SIZE ? size : 0;
    }

    /** Whether this reads {@code N N} or {@code NxN}. A lone N may also be a clue or a given. */
    boolean statesBothSides() {
        return statedSize() != 0 && !Ascii.isNumber(String.join(" ", words()));
    }

    /** For a line above the puzzle, which may say anything but another size. */
    void requireHeadingOf(int size) {
        if (statedSize() != 0 && statedSize() != size) {
            throw refusal(Refusal.Cause.SIZE_LINE_DIFFERS)
                    .counting(size, statedSize())
                    .raised();
        }
    }

    Refusal refusal(Refusal.Cause cause) {
        return Refusal.of(cause).onLine(number).about(text.trim());
    }

    private static String plain(String line) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < line.length(); i++) {
            if (INVISIBLE.indexOf(line.charAt(i)) < 0) {
                plain.append(plain(line.charAt(i)));
            }
        }
        return plain.toString();
    }

    private static char plain(char c) {
        if (SPACES.indexOf(c) >= 0 || (c >= 0x2000 && c <= 0x200A)) {
            return ' ';
        } else if (MINUS_SIGNS.indexOf(c) >= 0) {
            return '-';
        } else if (TIMES_SIGNS.indexOf(c) >= 0) {
            return '*';
        } else if (DIVISION_SIGNS.indexOf(c) >= 0) {
            return '/';
        }
        return c > 0xFF00 && c < 0xFF5F ? plain((char) (c - FULL_WIDTH_OFFSET)) : c;
    }

    /** The ruling of a table drawn in text, such as {@code +---+---+}. */
    private static boolean isRuled(String line) {
        Cursor cursor = new Cursor(line);
        cursor.skipAll("-+=|: ");
        return cursor.atEnd() && (line.contains("---") || line.contains("==="));
    }
}
