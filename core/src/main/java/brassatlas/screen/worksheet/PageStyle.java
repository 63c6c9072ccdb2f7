package brassatlas.screen.worksheet;

import brassatlas.records.Fields;
import brassatlas.records.MalformedException;
import java.util.List;

/**
 * How a set is laid out on paper.
 *
 * @param title empty for the game's name
 * @param slash whether ÷ is written as a slash
 */
public record PageStyle(String title, int perPage, boolean nameLine, boolean rules, boolean slash) {
    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);
    public static final int LONGEST_TITLE = 60;

    static final PageStyle DEFAULT = new PageStyle("", 4, true, true, false);

    private static final String HEX = "0123456789abcdef";
    private static final int HEX_DIGITS = 4;

    public PageStyle {
        title = title.substring(0, Math.min(title.length(), LONGEST_TITLE));
    }

    public PageStyle withTitle(String title) {
        return new PageStyle(title, perPage, nameLine, rules, slash);
    }

    public PageStyle withPerPage(int perPage) {
        return new PageStyle(title, perPage, nameLine, rules, slash);
    }

    public PageStyle withNameLine(boolean nameLine) {
        return new PageStyle(title, perPage, nameLine, rules, slash);
    }

    public PageStyle withRules(boolean rules) {
        return new PageStyle(title, perPage, nameLine, rules, slash);
    }

    public PageStyle withSlash(boolean slash) {
        return new PageStyle(title, perPage, nameLine, rules, slash);
    }

    /** Whether labels come out so small, under 2.5 mm, that a printed ÷ could be taken for a +. */
    public boolean needsSlash(int size) {
        return perPage == 6 && size >= 7;
    }

    public int pageCount(int puzzleCount) {
        return (puzzleCount + perPage - 1) / perPage;
    }

    /** Five fields between full stops, in characters that no browser or chat program alters. */
    String text() {
        StringBuilder text = new StringBuilder().append(perPage);
        text.append(nameLine ? ".1" : ".0").append(rules ? ".1" : ".0").append(slash ? ".1." : ".0.");
        for (int i = 0; i < title.length(); i++) {
            char c = title.charAt(i);
            if (isPlain(c) || c == ' ') {
                text.append(c == ' ' ? '_' : c);
            } else {
                text.append('-');
                for (int digit = HEX_DIGITS - 1; digit >= 0; digit--) {
                    text.append(HEX.charAt((c >> (4 * digit)) & 15));
                }
            }
        }
        return text.toString();
    }

    /** Throws {@link MalformedException} on anything that {@link #text} did not write. */
    static PageStyle read(Fields fields) {
        int perPage = fields.number();
        MalformedException.unless(PER_PAGE.contains(perPage));
        boolean nameLine = fields.flag();
        boolean rules = fields.flag();
        boolean slash = fields.flag();
        return new PageStyle(unescaped(fields.text()), perPage, nameLine, rules, slash);
    }

    private static String unescaped(String text) {
        StringBuilder title = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at++);
            if (c == '-') {
                int code = 0;
                for (int end = at + HEX_DIGITS; at < end; at++) {
                    MalformedException.unless(at < text.length() && HEX.indexOf(text.charAt(at)) >= 0);
                    code = code * 16 + HEX.indexOf(text.charAt(at));
                }
                title.append((char) code);
            } else {
                MalformedException.unless(isPlain(c) || c == '_');
                title.append(c == '_' ? ' ' : c);
            }
        }
        return title.toString();
    }

    private static boolean isPlain(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    }
}
