package brassatlas.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads the fields of a line in turn, and throws {@link MalformedException} where one is missing or unfit. */
public final class Fields {
    private static final int MAX_DIGITS = 15;

    private final String line;
    private final char separator;
    private int at;

    public Fields(String line, char separator) {
        this.line = line;
        this.separator = separator;
    }

    /** The parts of a text between separators, without the empty ones. */
    public static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        for (Fields fields = new Fields(text, separator); fields.hasMore(); ) {
            String part = fields.text();
            if (!part.isEmpty()) {
                parts.add(part);
            }
        }
        return parts;
    }

    /** The number that a text starts with, as far as the separator; or 0 where that is no number. */
    public static int numberIn(String text, char separator) {
        return MalformedException.orEmpty(() -> new Fields(text, separator).number())
                .orElse(0);
    }

    /** Any text, on one line. */
    static String escaped(String text) {
        return text.replace("%", "%25").replace("\n", "%0A").replace("\r", "%0D");
    }

    /** Any text, as one of the fields between bars. */
    static String asField(String text) {
        return escaped(text).replace("|", "%7C");
    }

    static String unescaped(String line) {
        return line.replace("%0A", "\n")
                .replace("%0D", "\r")
                .replace("%7C", "|")
                .replace("%25", "%");
    }

    public boolean hasMore() {
        return at <= line.length();
    }

    public String text() {
        int end = line.indexOf(separator, at);
        return upTo(end < 0 ? line.length() : end);
    }

    /** All that is left, separators included. */
    public String rest() {
        return upTo(line.length());
    }

    public long millis() {
        String digits = text();
        MalformedException.unless(!digits.isEmpty() && digits.length() <= MAX_DIGITS);
        // A double holds 15 digits exactly, and is far quicker than a long in JavaScript.
        double value = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = digits.charAt(i) - '0';
            MalformedException.unless(digit >= 0 && digit <= 9);
            value = value * 10 + digit;
        }
        return (long) value;
    }

    public int number() {
        return below(1_000_000_000);
    }

    public int below(int limit) {
        long value = millis();
        MalformedException.unless(value < limit);
        return (int) value;
    }

    public boolean flag() {
        return below(2) == 1;
    }

    /** What the parser makes of the field. */
    public <T> T parsed(Function<String, Optional<T>> parser) {
        return MalformedException.unlessPresent(parser.apply(text()));
    }

    /** The choice whose place the field gives. */
    public <T> T oneOf(T[] choices) {
        return choices[below(choices.length)];
    }

    private String upTo(int end) {
        MalformedException.unless(hasMore());
        String field = line.substring(at, end);
        at = end + 1;
        return field;
    }
}
