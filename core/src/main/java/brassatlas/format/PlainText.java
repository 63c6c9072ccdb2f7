package brassatlas.format;

import java.util.ArrayList;
import java.util.List;

/** The first step of reading: it leaves one spelling of each space and sign, and drops what chats and tables add. */
public final class PlainText {
    /** The sign of a negative number. Every other minus becomes a hyphen. */
    static final String NEGATIVE = "−";

    private static final String LINE_ENDS = "\n\r\u000B\f\u0085\u2028\u2029";
    /** With the backslash of Markdown's escapes, the marks of writing direction, and the frame of a keycap emoji. */
    private static final String DROPPED =
            "\\\u0000\u001A\u00AD\u061C\u200B\u200C\u200D\u200E\u200F\u202A\u202B\u202C\u2060"
                    + "\u2066\u2067\u2068\u2069\u20E3\uFE0E\uFE0F\uFEFF";

    /** Each begins with the character that stands for the rest. */
    private static final List<String> SPELLINGS = List.of(
            " \u00A0\u202F\u205F\u3000\"'`‘’“”„«»()[]{}<>「」【】",
            "+➕﹢",
            "-−–—‐‑‒➖─━═ー",
            "*×✕✖⨯∗❌⋅∙",
            "/÷∕⁄➗",
            "=→⇒",
            "|│┃║",
            ":∶",
            ",،、､",
            ";؛",
            ".。",
            "?؟");

    private static final int FULL_WIDTH_OFFSET = 0xFEE0;
    private static final String STAMP = "0123456789/.-:, APMapm";
    private static final int LONGEST_SENDER = 40;

    private PlainText() {}

    /** Blank lines stay, since they may be a spreadsheet's empty rows. */
    static List<TypedLine> lines(String text) {
        return plain(typedLines(text), false);
    }

    /** The lines just as they were typed. */
    static List<TypedLine> typedLines(String text) {
        List<TypedLine> lines = new ArrayList<>();
        for (Cursor cursor = new Cursor(text); !cursor.atEnd(); ) {
            lines.add(new TypedLine(lines.size() + 1, cursor.takeWhile(c -> LINE_ENDS.indexOf(c) < 0)));
            if (cursor.take() == '\r') {
                cursor.skip("\n");
            }
        }
        return lines;
    }

    /** @param negatives whether a minus before a number belongs to it, as in {@code -3+} and {@code (-3)+} */
    static List<TypedLine> plain(List<TypedLine> typed, boolean negatives) {
        List<TypedLine> lines = new ArrayList<>();
        for (TypedLine line : typed) {
            String text =
                    withoutSender(plain(negatives ? line.text().replace("(", "").replace(")", "") : line.text()));
            if (!isRuling(text)) {
                lines.add(new TypedLine(line.number(), negatives ? withNegatives(text) : text));
            }
        }
        return lines;
    }

    /** With ASCII digits, and one spelling of each space and sign. */
    public static String plain(String line) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c == '·' && touchesDigit(line, i)) {
                plain.append('*');
            } else if (isPointZero(line, i)) {
                i++;
            } else if (DROPPED.indexOf(c) < 0) {
                plain.append(plain(c));
            }
        }
        return plain.toString();
    }

    private static String withNegatives(String line) {
        StringBuilder marked = new StringBuilder(line);
        for (int at = line.indexOf('-'); at >= 0 && at + 1 < line.length(); at = line.indexOf('-', at + 1)) {
            if (Ascii.isDigit(line.charAt(at + 1)) && (at == 0 || !Ascii.isDigit(line.charAt(at - 1)))) {
                marked.setCharAt(at, NEGATIVE.charAt(0));
            }
        }
        return marked.toString();
    }

    /** A column of whole numbers with gaps is often exported as decimals. */
    private static boolean isPointZero(String line, int at) {
        return at > 0
                && line.startsWith(".0", at)
                && Ascii.isDigit(line.charAt(at - 1))
                && (at + 2 == line.length() || "\t,;| \"".indexOf(line.charAt(at + 2)) >= 0);
    }

    /** A middle dot on its own is a blank. */
    private static boolean touchesDigit(String line, int at) {
        return (at > 0 && Ascii.isDigit(line.charAt(at - 1)))
                || (at + 1 < line.length() && Ascii.isDigit(line.charAt(at + 1)));
    }

    private static char plain(char c) {
        if (Ascii.isLetterOrDigit(c)) {
            return c;
        }
        for (String spellings : SPELLINGS) {
            if (spellings.indexOf(c) >= 0) {
                return spellings.charAt(0);
            }
        }
        if (c >= 0x2500 && c <= 0x257F) {
            // The corners and crossings of a drawn table.
            return '+';
        } else if (c >= 0x2000 && c <= 0x200A) {
            return ' ';
        } else if ((c >= '٠' && c <= '٩') || (c >= '۰' && c <= '۹')) {
            // The digits of Arabic and of Persian each begin at a multiple of 16.
            return (char) ('0' + c % 16);
        }
        return c > 0xFF00 && c < 0xFF5F ? plain((char) (c - FULL_WIDTH_OFFSET)) : c;
    }

    /** A chat's export begins a message with its time and sender: {@code [25/12/2026, 10:31:02] Ann: }. */
    private static String withoutSender(String line) {
        String stamp = new Cursor(line).takeWhile(c -> STAMP.indexOf(c) >= 0);
        int colon = stamp.indexOf(':');
        if (colon < 1 || !isTimeAt(stamp, colon)) {
            return line;
        }
        int end = line.indexOf(": ", colon + 1);
        return end < 0 || end > stamp.length() + LONGEST_SENDER ? line : line.substring(end + 2);
    }

    private static boolean isTimeAt(String stamp, int colon) {
        Cursor minutes = new Cursor(stamp.substring(colon + 1));
        return Ascii.isDigit(stamp.charAt(colon - 1))
                && minutes.takeWhile(Ascii::isDigit).length() == 2
                && minutes.skip(": ");
    }

    /** Of a table drawn in text, such as {@code +---+---+}. */
    private static boolean isRuling(String line) {
        Cursor cursor = new Cursor(line);
        cursor.skipAll("-+=|: ");
        return cursor.atEnd() && (line.contains("---") || line.contains("===") || line.contains(":-"));
    }
}
