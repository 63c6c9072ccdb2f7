package brassatlas.notation;

import brassatlas.notation.Refusal.Cause;
import org.jspecify.annotations.Nullable;

/** Finds codes and game IDs, alone or inside a link or a sentence. */
final class OneLiners {
    private static final String SPACES = " \t\n";
    private static final String HEX_DIGITS = "0123456789abcdef";

    /** Each number in the text may start a code or an ID. A message has a few, and a table of figures must not be slow. */
    private static final int MOST_TRIES = 100;

    private OneLiners() {}

    /** Null where nothing in the text looks like a code or an ID. */
    static @Nullable Reading read(String encoded) {
        // A link that was passed on inside another link is encoded twice.
        String text = percentDecoded(percentDecoded(encoded));
        Reading best = null;
        int triesLeft = MOST_TRIES;
        for (int at = 0; at < text.length() && triesLeft > 0; at++) {
            if (!Ascii.isDigit(text.charAt(at)) || (at > 0 && Ascii.isLetterOrDigit(text.charAt(at - 1)))) {
                continue;
            }
            triesLeft--;
            String ahead = text.substring(at, Math.min(text.length(), at + PuzzleCode.MAX_LENGTH));
            String word = word(ahead, false);
            Reading reading = preferred(readWord(word), word(ahead, true));
            if (reading == null) {
                continue;
            }
            if (!(best instanceof Reading.Read)) {
                best = reading;
            } else if (reading instanceof Reading.Read && !reading.equals(best)) {
                return Refusal.of(Cause.SEVERAL_PUZZLES);
            }
            at += new Cursor(ahead).takeWhile(OneLiners::isPartOfWord).length();
        }
        return best;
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
        if (size >= 100 || !cursor.skip(":")) {
            return null;
        }
        String first = cursor.takeWhile(c -> Ascii.isLetterOrDigit(c) || c == '_');
        if (!cursor.skip(",")) {
            // A time of day or a host's port has this shape too.
            return first.isEmpty() || Ascii.isNumber(first) || !cursor.atEnd() ? null : Refusal.of(Cause.ID_CUT_SHORT);
        }
        String second = cursor.takeWhile(Ascii::isLetterOrDigit);
        if (second.isEmpty()) {
            return Refusal.of(Cause.ID_CUT_SHORT);
        }
        return Refused.caught(
                () -> isKeen(first, second) ? KeenId.read(size, first, second) : MathraxId.read(size, first, second));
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
