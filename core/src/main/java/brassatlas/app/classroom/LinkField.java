package brassatlas.app.classroom;

import brassatlas.store.MalformedException;

/** Any text as one field of a link, in characters that no browser or chat program alters. */
final class LinkField {
    private static final String HEX = "0123456789abcdef";
    private static final int HEX_DIGITS = 4;

    private LinkField() {}

    static String cut(String text, int longest) {
        return text.substring(0, Math.min(text.length(), longest));
    }

    /** Line breaks past the last line become spaces. */
    static String inLines(String text, int most) {
        int end = 0;
        for (int line = 1; line < most; line++) {
            end = Math.max(end, text.indexOf('\n', end) + 1);
        }
        return text.substring(0, end) + text.substring(end).replace('\n', ' ');
    }

    static String escaped(String text) {
        StringBuilder field = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isPlain(c) || c == ' ') {
                field.append(c == ' ' ? '_' : c);
            } else {
                field.append('-').append(Integer.toHexString(0x10000 + c).substring(1));
            }
        }
        return field.toString();
    }

    /** Throws {@link MalformedException} on anything that {@link #escaped} did not write. */
    static String unescaped(String text) {
        StringBuilder plain = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at++);
            if (c == '-') {
                int code = 0;
                for (int end = at + HEX_DIGITS; at < end; at++) {
                    MalformedException.unless(at < text.length() && HEX.indexOf(text.charAt(at)) >= 0);
                    code = code * 16 + HEX.indexOf(text.charAt(at));
                }
                plain.append((char) code);
            } else {
                MalformedException.unless(isPlain(c) || c == '_');
                plain.append(c == '_' ? ' ' : c);
            }
        }
        return plain.toString();
    }

    static boolean isPlain(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    }
}
