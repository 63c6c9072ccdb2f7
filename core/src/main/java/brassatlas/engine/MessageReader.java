package brassatlas.engine;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads what a {@link MessageWriter} wrote. Every method throws {@link IllegalArgumentException} on anything else. */
public final class MessageReader {
    private final String message;
    private int at;

    public MessageReader(String message) {
        this.message = message;
    }

    public int number() {
        int end = message.indexOf(MessageWriter.END_OF_NUMBER, at);
        require(end > at);
        boolean negative = message.charAt(at) == '-';
        int number = 0;
        // Integer.parseInt would add the Unicode tables to the download.
        for (int i = negative ? at + 1 : at; i < end; i++) {
            int digit = message.charAt(i) - '0';
            require(digit >= 0 && digit <= 9);
            number = number * 10 + digit;
        }
        at = end + 1;
        return negative ? -number : number;
    }

    public boolean flag() {
        return number() != 0;
    }

    /** Takes the enum's {@code values()}. */
    public <E extends Enum<E>> E constant(E[] values) {
        String name = text();
        for (E value : values) {
            if (value.name().equals(name)) {
                return value;
            }
        }
        throw malformed();
    }

    public String text() {
        int length = length();
        at += length;
        return message.substring(at - length, at);
    }

    public Grid grid() {
        int size = number();
        require(size >= Puzzle.MIN_SIZE && size <= Puzzle.LARGEST_SIZE);
        return Grid.parse(size, text());
    }

    public Puzzle puzzle() {
        return PuzzleCode.parse(text()).orElseThrow(MessageReader::malformed);
    }

    public List<Integer> numbers() {
        return list(this::number);
    }

    public <T> List<T> list(Supplier<T> readItem) {
        List<T> items = new ArrayList<>();
        for (int left = length(); left > 0; left--) {
            items.add(readItem.get());
        }
        return items;
    }

    private int length() {
        int length = number();
        require(length >= 0 && length <= message.length() - at);
        return length;
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw malformed();
        }
    }

    private static IllegalArgumentException malformed() {
        return new IllegalArgumentException("Malformed message");
    }
}
