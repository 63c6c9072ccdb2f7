package brassatlas.text;

import brassatlas.api.Internal;
import java.util.ArrayList;
import java.util.List;

/**
 * One whole sentence or label with named places, such as {@code "Row {row} adds up to {total}."}. A template is always a
 * literal, so that it can be extracted for translators, who may put its places in any order.
 */
@Internal
public final class Message {
    private final String template;

    /** Names and values in turn. */
    private final List<String> places = new ArrayList<>();

    private Message(String template) {
        this.template = template;
    }

    public static Message of(String template) {
        return new Message(template);
    }

    /** The form that suits the count, which fills the place {@code {count}} where the form has one. */
    public static Message plural(int count, String one, String other) {
        return new Message(count == 1 ? one : other).with("count", count);
    }

    /** Such as "2, 8 and 9". */
    public static String allOf(List<String> items) {
        return list(items, " and ");
    }

    /** Such as "2, 8 or 9". */
    public static String oneOf(List<String> items) {
        return list(items, " or ");
    }

    public Message with(String place, String value) {
        places.add(place);
        places.add(value);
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
        return text.append(template.substring(from)).toString();
    }

    private String valueOf(String place) {
        for (int i = 0; i < places.size(); i += 2) {
            if (places.get(i).equals(place)) {
                return places.get(i + 1);
            }
        }
        throw new IllegalStateException("Nothing fills {" + place + "} in: " + template);
    }

    private static String list(List<String> items, String beforeLast) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + beforeLast + items.get(last);
    }
}
