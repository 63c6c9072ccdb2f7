package brassatlas.format;

import brassatlas.puzzle.Clue;

/** A place in a text that moves forwards. */
final class Cursor {
    /** What lies past the end. */
    static final char END = '\0';

    private final String text;
    private int position;

    /** A kind of character. */
    interface Kind {
        boolean has(char c);
    }

    Cursor(String text) {
        this.text = text;
    }

    boolean atEnd() {
        return position >= text.length();
    }

    char peek() {
        return peek(0);
    }

    char peek(int ahead) {
        return position + ahead < text.length() ? text.charAt(position + ahead) : END;
    }

    char take() {
        char c = peek();
        position = Math.min(position + 1, text.length());
        return c;
    }

    /** Moves past the next character if it is one of these. */
    boolean skip(String characters) {
        boolean found = !atEnd() && characters.indexOf(peek()) >= 0;
        if (found) {
            position++;
        }
        return found;
    }

    void skipAll(String characters) {
        takeWhile(c -> characters.indexOf(c) >= 0);
    }

    String takeWhile(Kind kind) {
        int start = position;
        while (!atEnd() && kind.has(peek())) {
            position++;
        }
        return text.substring(start, position);
    }

    /** Gives -1 where no digit follows, and one more than the largest target for any number above that. */
    int takeNumber() {
        int value = -1;
        while (Ascii.isDigit(peek())) {
            int digit = take() - '0';
            value = value > Clue.MAX_TARGET / 10 ? Clue.MAX_TARGET + 1 : Math.max(value, 0) * 10 + digit;
        }
        return value;
    }

    String rest() {
        return text.substring(position);
    }
}
