package brassatlas.format;

/** Tests of characters. The JDK's would add the Unicode tables to the player's download. */
final class Ascii {
    private Ascii() {}

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLower(char c) {
        return c >= 'a' && c <= 'z';
    }

    static boolean isLetter(char c) {
        return isLower(lower(c));
    }

    static boolean isLetterOrDigit(char c) {
        return isLetter(c) || isDigit(c);
    }

    static char lower(char c) {
        return c >= 'A' && c <= 'Z' ? (char) (c - 'A' + 'a') : c;
    }

    static String lower(String text) {
        StringBuilder lower = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            lower.append(lower(text.charAt(i)));
        }
        return lower.toString();
    }

    static boolean isNumber(String text) {
        Cursor cursor = new Cursor(text);
        cursor.skip(PlainText.NEGATIVE);
        return cursor.takeNumber() >= 0 && cursor.atEnd();
    }

    /** Of a text that {@link #isNumber}. */
    static int number(String text) {
        Cursor cursor = new Cursor(text);
        return (cursor.skip(PlainText.NEGATIVE) ? -1 : 1) * cursor.takeNumber();
    }

    static boolean isWord(String text) {
        return !text.isEmpty() && new Cursor(text).takeWhile(Ascii::isLetter).equals(text);
    }
}
