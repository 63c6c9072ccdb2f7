package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds codes and game IDs, alone or inside a link or a sentence. */
final class OneLiners {
    /** A tab is none of them: it ends a column. */
    private static final String SPACES = " \n";

    private static final String HEX_DIGITS = "0123456789abcdef";

    /** Each number with a letter or a colon after it may start a code or an ID. */
    private static final int MOST_TRIES = 1_000;

    private OneLiners() {}

    /** Null where nothing in the text looks like a code or an ID. */
    static @Nullable Reading read(String text) {
        List<Reading> all = readAll(text);
        return all.isEmpty() ? null : all.size() == 1 ? all.get(0) : Refusal.of(Cause.SEVERAL_PUZZLES);
    }

    /** Each different puzzle in the text, or else the fault of the last thing that looks like one. */
    static List<Reading> readAll(String text) {
        List<Reading> inColumns = scan(text);
        if (text.indexOf('\t') < 0 || holdsPuzzle(inColumns)) {
            return inColumns;
        }
        List<Reading> acrossTabs = scan(text.replace('\t', ' '));
        return holdsPuzzle(acrossTabs) ? acrossTabs : inColumns;
    }

    private static boolean holdsPuzzle(List<Reading> readings) {
        return !readings.isEmpty() && readings.get(0) instanceof Reading.Read;
    }

    private static List<Reading> scan(String encoded) {
        // A link that was passed on inside another link is encoded twice.
        String text = percentDecoded(percentDecoded(encoded));
        List<Reading> puzzles = new ArrayList<>();
        Reading fault = null;
        int triesLeft = MOST_TRIES;
        for (int at = 0; at < text.length() && triesLeft > 0; at++) {
            if (!mayStartAt(text, at)) {
                continue;
            }
            triesLeft--;
            String ahead = withHalvesJoined(text.substring(at, Math.min(text.length(), at + PuzzleCode.LONGEST)));
            Reading reading = preferred(readWord(word(ahead, false)), word(ahead, true));
            String word = new Cursor(ahead).takeWhile(OneLiners::isPartOfWord);
            if (reading instanceof Reading.Read && !puzzles.contains(reading)) {
                puzzles.add(reading);
            } else if (reading instanceof Refusal && !word.endsWith(":")) {
                // Prose has that shape too, as in "Day 4: easy, I thought".
                fault = reading;
            }
            at += reading == null ? 0 : lengthOfFirstColumns(word);
        }
        return puzzles.isEmpty() && fault != null ? List.of(fault) : puzzles;
    }

    private static boolean mayStartAt(String text, int at) {
        if (!Ascii.isDigit(text.charAt(at)) || (at > 0 && Ascii.isLetterOrDigit(text.charAt(at - 1)))) {
            return false;
        }
        Cursor cursor = new Cursor(text.substring(at, Math.min(text.length(), at + 6)));
        cursor.takeWhile(c -> Ascii.isDigit(c) || SPACES.indexOf(c) >= 0);
        return Ascii.isLetter(cursor.peek()) || cursor.skip(":#");
    }

    /** An ID has one comma, and a code none. What follows the next may be another puzzle. */
    private static int lengthOfFirstColumns(String word) {
        int comma = word.indexOf(',');
        int end = word.lastIndexOf(':', comma) < 0 ? comma : word.indexOf(',', comma + 1);
        return end < 0 ? word.length() : end;
    }

    /** A spreadsheet that took an ID's comma for its own writes the halves back as two columns. */
    private static String withHalvesJoined(String text) {
        Cursor cursor = new Cursor(text);
        String first = cursor.takeWhile(c -> c != ',' && isPartOfWord(c));
        cursor.skipAll(" ");
        return first.contains(":") && cursor.skip("\t;|") ? first + "," + cursor.rest() : text;
    }

    /** Stray spaces are closed up only where the word does not stand on its own. */
    private static @Nullable Reading preferred(@Nullable Reading alone, String closedUp) {
        Reading joined = readWord(closedUp);
        if (!(joined instanceof Reading.Read) || joined.equals(alone)) {
            return alone;
        }
        if (!(alone instanceof Reading.Read)) {
            return joined;
        }
        boolean runsIntoAnotherId = closedUp.indexOf(':') != closedUp.lastIndexOf(':');
        return runsIntoAnotherId ? alone : Refusal.of(Cause.ID_STRAY_NUMBER);
    }

    private static String word(String text, boolean acrossSpaces) {
        StringBuilder word = new StringBuilder();
        Cursor cursor = new Cursor(text);
        while (isPartOfWord(cursor.peek())) {
            char last = cursor.take();
            word.append(last);
            boolean spaced = !cursor.takeWhile(c -> SPACES.indexOf(c) >= 0).isEmpty();
            if (spaced && !acrossSpaces && !isJoint(last) && !isJoint(cursor.peek())) {
                break;
            }
        }
        return word.toString();
    }

    private static boolean isJoint(char c) {
        return c == ':' || c == ',';
    }

    private static boolean isPartOfWord(char c) {
        return Ascii.isLetterOrDigit(c) || isJoint(c) || c == '_' || c == '#';
    }

    private static @Nullable Reading readWord(String word) {
        Reading code = readCode(new Cursor(word).takeWhile(Ascii::isLetterOrDigit));
        return code != null ? code : readId(new Cursor(word));
    }

    private static @Nullable Reading readCode(String code) {
        PuzzleCode.Result result = PuzzleCode.read(code);
        if (result instanceof PuzzleCode.Decoded decoded) {
            return new Reading.Read(decoded.puzzle());
        }
        return switch ((PuzzleCode.Fault) result) {
            case NOT_A_CODE -> null;
            case NEWER_VERSION -> Refusal.of(Cause.CODE_FROM_NEWER_VERSION);
            case CUT_SHORT -> Refusal.of(Cause.CODE_CUT_SHORT);
            case DAMAGED -> Refusal.of(Cause.CODE_DAMAGED);
        };
    }

    private static @Nullable Reading readId(Cursor cursor) {
        int size = cursor.takeNumber();
        String parameters = cursor.takeWhile(Ascii::isLetter);
        if (size < 100 && cursor.skip("#") && Ascii.isLetterOrDigit(cursor.peek())) {
            return Refusal.of(Cause.RANDOM_SEED).about(size + parameters + "#" + cursor.rest());
        }
        if (size < 2 || size >= 100 || !cursor.skip(":")) {
            return null;
        }
        String first = cursor.takeWhile(c -> Ascii.isLetterOrDigit(c) || c == '_');
        if (isMinutes(first)) {
            return null;
        } else if (!cursor.skip(",")) {
            return Ascii.isNumber(first) || !cursor.atEnd() ? null : Refusal.of(Cause.ID_CUT_SHORT);
        }
        String second = cursor.takeWhile(Ascii::isLetterOrDigit);
        Reading reading = second.isEmpty()
                ? Refusal.of(Cause.ID_CUT_SHORT)
                : Refused.caught(() ->
                        isKeen(first, second) ? KeenId.read(size, first, second) : MathraxId.read(size, first, second));
        // Numbers around a colon and a comma are in every kind of data.
        return reading instanceof Refusal && Ascii.isNumber(first) ? null : reading;
    }

    private static boolean isMinutes(String afterColon) {
        Cursor cursor = new Cursor(Ascii.lower(afterColon));
        int digits = cursor.takeWhile(Ascii::isDigit).length();
        return afterColon.isEmpty()
                || (digits == 2 && List.of("", "am", "pm", "h").contains(cursor.rest()));
    }

    /** In a Mathrax ID, no target follows a small letter. */
    private static boolean isKeen(String first, String second) {
        Cursor clues = new Cursor(second);
        return first.contains("_") || (Ascii.isLower(clues.peek()) && Ascii.isDigit(clues.peek(1)));
    }

    /** Bytes beyond ASCII become spaces: none can be part of a code or an ID. */
    private static String percentDecoded(String text) {
        StringBuilder decoded = new StringBuilder();
        for (Cursor cursor = new Cursor(text); !cursor.atEnd(); ) {
            char c = cursor.take();
            int high = HEX_DIGITS.indexOf(Ascii.lower(cursor.peek()));
            int low = HEX_DIGITS.indexOf(Ascii.lower(cursor.peek(1)));
            if (c == '%' && high >= 0 && low >= 0) {
                c = high < 2 || high >= 8 ? ' ' : (char) (high * 16 + low);
                cursor.take();
                cursor.take();
            }
            decoded.append(c);
        }
        return decoded.toString();
    }
}
