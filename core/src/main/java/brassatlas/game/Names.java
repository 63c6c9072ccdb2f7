package brassatlas.game;

/** What a claim's name may be: 1 to 24 characters of any script, on one line. */
public final class Names {
    public static final int MAX_CHARACTERS = 24;
    /** Bounds names made of long emoji sequences or heaps of accents. */
    static final int MAX_UNITS = 192;

    private static final char JOINER = 0x200d;

    /** The first and last of each run of spaces, fillers, joiners, selectors and bare accents, which leave no mark. */
    private static final int[] BLANKS = {
        0x20, 0x20, 0xa0, 0xa0, 0xad, 0xad, 0x300, 0x36f, 0x61c, 0x61c, 0x115f, 0x1160, 0x1680, 0x1680, 0x17b4, 0x17b5,
        0x180b, 0x180f, 0x2000, 0x200f, 0x202f, 0x202f, 0x205f, 0x206f, 0x2800, 0x2800, 0x3000, 0x3000, 0x3164, 0x3164,
        0xfe00, 0xfe0f, 0xffa0, 0xffa0, 0xfff0, 0xfffc, 0x1bca0, 0x1bca3, 0x1d159, 0x1d159, 0x1d173, 0x1d17a, 0xe0000,
        0xe0fff
    };

    private Names() {}

    public static boolean isFit(String name) {
        return !name.isEmpty() && name.equals(tidied(name));
    }

    /**
     * The name without control characters, outer spaces and whatever passes the limit. It is left empty where nothing of
     * it would be seen.
     */
    public static String tidied(String typed) {
        String name = trimmed(typed);
        return isInvisible(name) ? "" : name;
    }

    /** Whether it has characters, and none that leaves a mark. */
    public static boolean isInvisible(String name) {
        for (int at = 0; at < name.length(); at += Character.charCount(name.codePointAt(at))) {
            if (!isBlank(name.codePointAt(at))) {
                return false;
            }
        }
        return !name.trim().isEmpty();
    }

    private static boolean isBlank(int point) {
        for (int run = 0; run < BLANKS.length; run += 2) {
            if (within(point, BLANKS[run], BLANKS[run + 1])) {
                return true;
            }
        }
        return false;
    }

    private static String trimmed(String typed) {
        StringBuilder name = new StringBuilder();
        int characters = 0;
        int previous = 0;
        for (int at = 0; at < typed.length(); ) {
            int point = typed.codePointAt(at);
            int end = at + (point > 0xffff ? 2 : 1);
            if (!isForbidden(point) && (name.length() > 0 || (point != ' ' && !isAttached(point)))) {
                characters += isAttached(point) || (previous == JOINER && point >= 0x2600) ? 0 : 1;
                if (characters > MAX_CHARACTERS || name.length() + end - at > MAX_UNITS) {
                    break;
                }
                name.append(typed.substring(at, end));
                previous = point;
            }
            at = end;
        }
        return name.toString().trim();
    }

    /** Controls, line breaks, halves of pairs, and the marks that would turn round the text after the name. */
    private static boolean isForbidden(int point) {
        return point < ' '
                || within(point, 0x7f, 0x9f)
                || within(point, 0x2028, 0x202e)
                || within(point, 0x2066, 0x2069)
                || within(point, 0xd800, 0xdfff)
                || point == 0x200b
                || point == 0xfeff;
    }

    /** Accents and the parts of an emoji, which a reader takes for one character with what stands before. */
    private static boolean isAttached(int point) {
        return point == JOINER
                || point == 0xfe0f
                || within(point, 0x300, 0x36f)
                || within(point, 0x64b, 0x652)
                || within(point, 0x1f3fb, 0x1f3ff);
    }

    private static boolean within(int point, int first, int last) {
        return point >= first && point <= last;
    }
}
