package brassatlas.format;

import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/**
 * A line of {@link PlainText}.
 *
 * @param number counts from 1, and counts the lines that were dropped
 */
record TypedLine(int number, String text) {
    static final String SEPARATORS = " \t,;|";

    private static final String FIELD_ENDS = "\t,;|";

    /** Leaves out blank lines, and those that hold only separators. */
    static List<TypedLine> filled(List<TypedLine> lines) {
        return Lists.where(lines, line -> !line.words().isEmpty());
    }

    TypedLine saying(List<String> words) {
        return new TypedLine(number, String.join(" ", words));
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
        String row = text.trim();
        boolean framed = row.length() > 1 && row.startsWith("|") && row.endsWith("|");
        Cursor cursor = new Cursor(framed ? row.substring(1, row.length() - 1) : text);
        do {
            fields.add(cursor.takeWhile(c -> FIELD_ENDS.indexOf(c) < 0).trim());
        } while (cursor.skip(FIELD_ENDS));
        return fields;
    }

    boolean hasDigit() {
        return !new Cursor(text).takeWhile(c -> !Ascii.isDigit(c)).equals(text);
    }

    /** A title or a remark. A row with a slip in it is no prose: it is still a row, and is refused. */
    boolean isProse() {
        for (String word : words()) {
            boolean isLong = word.length() > 2 || (word.length() == 2 && !Ascii.isWord(word));
            // A sign that was not decoded may stand before its target.
            boolean mayBeClue = word.charAt(0) == '\uFFFD' && Ascii.isDigit(word.charAt(word.length() - 1));
            if (isLong && !mayBeClue && isLetter(word.charAt(0)) && isLetter(word.charAt(1))) {
                return true;
            }
        }
        return false;
    }

    /** Of any script, since the signs beyond ASCII have all been replaced but one. */
    private static boolean isLetter(char c) {
        return Ascii.isLetter(c) || (c >= 'À' && c != PlainText.NEGATIVE.charAt(0));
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
        return cursor.atEnd() && size >= Puzzle.MIN_SIZE && size <= Puzzle.LARGEST_SIZE ? size : 0;
    }

    /** Whether this reads {@code N N} or {@code NxN}. A lone N may also be a clue or a given. */
    boolean statesBothSides() {
        return statedSize() != 0 && !Ascii.isNumber(String.join(" ", words()));
    }

    /** For a line above the puzzle, which may say anything but another size. */
    void requireHeadingOf(int size) {
        boolean mayNumberThePuzzle = statedSize() > Puzzle.LARGEST_STANDARD_SIZE && !statesBothSides();
        if (statedSize() != 0 && statedSize() != size && !mayNumberThePuzzle) {
            throw refusal(Refusal.Cause.SIZE_LINE_DIFFERS)
                    .counting(size, statedSize())
                    .raised();
        }
    }

    Refusal refusal(Refusal.Cause cause) {
        return Refusal.of(cause).onLine(number).about(text.trim());
    }
}
