package brassatlas.store;

import java.util.ArrayList;
import java.util.List;

/** Undoes what mail and chat do to a link. A payload's check then says where it ends. */
public final class LinkText {
    /** What is put into a long word: breaks, indents, quoting marks and invisible hyphens. */
    private static final String WRAPPING = " \t\r\n>=\u00a0\u00ad\u200b\u200e\u200f\u2060";

    /** No link of ours is longer, so a huge text is not searched to its end for a check. */
    private static final int LONGEST = 400_000;

    private LinkText() {}

    /** Each address in the text, from its {@code #/}. It may run on into the words that follow it. */
    public static List<String> addresses(String encoded) {
        String text = decoded(encoded);
        List<String> addresses = new ArrayList<>();
        for (int at = text.indexOf('#'); at >= 0; at = text.indexOf('#', at + 1)) {
            String address = unwrapped(text, at + 1);
            if (address.startsWith("/")) {
                addresses.add("#" + address);
            }
        }
        return addresses;
    }

    /** The payload that begins the text, as far as its check. A damaged one is left for its reader to refuse. */
    public static String payload(String text) {
        String letters = unwrapped(text, 0);
        return Packed.upToCheck(letters).orElse(letters);
    }

    /** A link may have been passed on inside another link. */
    public static String decoded(String text) {
        return text.replace("%23", "#").replace("%2F", "/").replace("%2f", "/");
    }

    public static boolean isPartOfAddress(char c) {
        return c == '/' || c == '.' || Packed.ALPHABET.indexOf(c) >= 0;
    }

    private static String unwrapped(String text, int start) {
        StringBuilder letters = new StringBuilder();
        for (int at = start; at < text.length() && letters.length() < LONGEST; at++) {
            char c = text.charAt(at);
            if (isPartOfAddress(c)) {
                letters.append(c);
            } else if (WRAPPING.indexOf(c) < 0) {
                break;
            }
        }
        return letters.toString();
    }
}
