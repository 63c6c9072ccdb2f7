package brassatlas.format;

import brassatlas.format.PuzzleReader.Entry;
import brassatlas.format.Refusal.Cause;
import java.util.ArrayList;
import java.util.List;

/** Codes, IDs and links on lines of their own, or among greetings, headings, comments and other columns. */
final class PuzzleList {
    /** A word of letters and digits that is this long was meant as a code. */
    private static final int SHORTEST_CODE = 10;

    private PuzzleList() {}

    /** What looks like a puzzle, read or refused. */
    static List<Entry> entries(List<TypedLine> filled) {
        List<Entry> entries = new ArrayList<>();
        for (TypedLine line : withoutComments(filled)) {
            List<Reading> readings = line.text().length() > PuzzleReader.MAX_LENGTH
                    ? List.of(PuzzleReader.tooLong())
                    : OneLiners.readAll(line.text());
            readings.forEach(reading -> entries.add(new Entry(line.number(), reading)));
        }
        return entries;
    }

    /**
     * Adds the lines that stand where a puzzle should, so that none is lost unnoticed: a mangled code anywhere, and
     * anything but a heading inside a list that has no prose around it.
     */
    static List<Entry> withStrays(List<Entry> entries, List<TypedLine> filled) {
        List<TypedLine> lines = withoutComments(filled);
        boolean isBare = entries.get(0).line() == lines.get(0).number()
                && entries.get(entries.size() - 1).line()
                        == lines.get(lines.size() - 1).number();
        List<Entry> all = new ArrayList<>();
        int next = 0;
        for (TypedLine line : lines) {
            int first = next;
            while (next < entries.size() && entries.get(next).line() == line.number()) {
                all.add(entries.get(next++));
            }
            if (next == first
                    && (isMangledCode(line) || (isBare && !line.text().trim().endsWith(":")))) {
                all.add(new Entry(line.number(), Refusal.of(Cause.NOT_A_PUZZLE)));
            }
        }
        return all;
    }

    private static List<TypedLine> withoutComments(List<TypedLine> filled) {
        List<TypedLine> lines = new ArrayList<>(filled);
        lines.removeIf(line -> isComment(line.words().get(0)));
        return lines;
    }

    /** A route and the end of Keen's links begin with # too, and so may a puzzle's number. */
    private static boolean isComment(String word) {
        Cursor cursor = new Cursor(word);
        return word.startsWith("//") || (cursor.skip("#") && cursor.peek() != '/' && !Ascii.isDigit(cursor.peek()));
    }

    private static boolean isMangledCode(TypedLine line) {
        for (String word : line.words()) {
            int numbers = 0;
            for (int i = 1; i < word.length(); i++) {
                numbers += Ascii.isDigit(word.charAt(i)) && Ascii.isLetter(word.charAt(i - 1)) ? 1 : 0;
            }
            boolean isAddress = word.contains("/") || word.contains("@");
            if (word.length() >= SHORTEST_CODE && numbers >= 2 && !isAddress) {
                return true;
            }
        }
        return false;
    }
}
