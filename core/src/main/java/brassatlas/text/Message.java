package brassatlas.text;

import brassatlas.puzzle.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One whole sentence or label with named places, such as {@code "Row {row} adds up to {total}."}, in the current
 * language, or in English where that lacks it. A template is always a literal or a constant of this package, so that it
 * can be extracted for translators, who may put its places in any order. What fills a place is never looked up.
 */
public final class Message {
    public static final Translation ENGLISH = new English();

    private static Translation translation = ENGLISH;

    private final String template;
    private final Map<String, String> places = new HashMap<>();

    private Message(String key, int count, String english) {
        String found = translation.template(key, count);
        template = found == null ? english : found;
    }

    /** Sets the language of all that is worded from now on. */
    public static void use(Translation chosen) {
        translation = chosen;
    }

    public static Translation translation() {
        return translation;
    }

    /** A sentence or label without places. */
    public static String translated(String english) {
        return of(english).text();
    }

    /** The values, each a string or an int, fill the places in the order in which the English first names them. */
    public static String translated(String english, Object... values) {
        return of(english).withInOrder(english, values).text();
    }

    /** As {@link #plural}, with the other places filled in the order in which {@code other} first names them. */
    public static String counted(int count, String one, String other, Object... values) {
        return plural(count, one, other).withInOrder(other, values).text();
    }

    public static List<String> translated(List<String> english) {
        return Lists.map(english, Message::translated);
    }

    /** For a template that is chosen apart from what fills it. Name each place with {@link #with}. */
    public static Message of(String template) {
        return new Message(template, 1, template);
    }

    /** For English that means something else elsewhere. The context tells translators which meaning this is. */
    public static Message inContext(String context, String template) {
        return new Message(context + Translation.AFTER_CONTEXT + template, 1, template);
    }

    /** The form that suits the count, which fills the place {@code {count}} where the form has one. */
    public static Message plural(int count, String one, String other) {
        return new Message(one, count, count == 1 ? one : other).with("count", translation.number(count));
    }

    /** Such as "2, 8 and 9". */
    public static String allOf(List<String> items) {
        return translation.list(items, true);
    }

    /** Such as "2, 8 or 9". */
    public static String oneOf(List<String> items) {
        return translation.list(items, false);
    }

    /** Such as "2, 8, 9": for facts and figures that make no sentence. */
    public static String inTurn(List<String> items) {
        return String.join(inContext("between the items of a list", ", ").text(), items);
    }

    /** Whole sentences one after another. A full-width stop brings its own space. */
    public static String sentences(List<String> sentences) {
        return String.join(" ", sentences).replace("。 ", "。");
    }

    public Message with(String place, String value) {
        places.putIfAbsent(place, value);
        return this;
    }

    public Message with(String place, int value) {
        return with(place, String.valueOf(value));
    }

    /** Fills the places in one pass, so that braces in a value stay text. */
    public String text() {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', from)) {
            int close = template.indexOf('}', open);
            text.append(template.substring(from, open)).append(valueOf(template.substring(open + 1, close)));
            from = close + 1;
        }
        String filled =
                from == 0 ? template : text.append(template.substring(from)).toString();
        return translation.language().isRightToLeft() ? Arithmetic.isolated(filled) : filled;
    }

    private Message withInOrder(String english, Object[] values) {
        int next = 0;
        for (int open = english.indexOf('{'); next < values.length; open = english.indexOf('{', open + 1)) {
            String place = english.substring(open + 1, english.indexOf('}', open));
            if (!places.containsKey(place)) {
                // Calling toString here could pull that of every class into the download.
                Object value = values[next++];
                with(place, value instanceof Integer number ? String.valueOf(number.intValue()) : (String) value);
            }
        }
        return this;
    }

    private String valueOf(String place) {
        String value = places.get(place);
        if (value == null) {
            throw new IllegalStateException("Nothing fills {" + place + "} in: " + template);
        }
        return value;
    }
}
