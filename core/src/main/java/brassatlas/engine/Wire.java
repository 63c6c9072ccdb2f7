package brassatlas.engine;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.DraftText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The text that passes between the page and a worker: a run of fields, read back in the order in which they were
 * written. Page and worker always come from one build, so messages carry no version and are never stored.
 */
final class Wire {
    private static final char END_OF_NUMBER = ' ';

    private Wire() {}

    /** Starts a request of this kind. */
    static Writer request(Request.Kind kind) {
        return new Writer().constant(kind);
    }

    /** Writes fields in turn. */
    static final class Writer {

        private final StringBuilder message = new StringBuilder();

        Writer number(int number) {
            message.append(number).append(END_OF_NUMBER);
            return this;
        }

        Writer flag(boolean flag) {
            return number(flag ? 1 : 0);
        }

        @SuppressWarnings("EnumOrdinal") // Both ends have the same enum.
        Writer constant(Enum<?> constant) {
            return number(constant.ordinal());
        }

        /** Any text at all: its length goes before it. */
        Writer text(String text) {
            number(text.length());
            message.append(text);
            return this;
        }

        Writer grid(Grid grid) {
            return number(grid.size()).text(grid.toString());
        }

        Writer puzzle(Puzzle puzzle) {
            return text(PuzzleCode.write(puzzle));
        }

        Writer draft(Draft draft) {
            return text(DraftText.write(draft));
        }

        Writer numbers(List<Integer> numbers) {
            return list(numbers, this::number);
        }

        /** Writes how many items there are, and lets {@code writeItem} write each. */
        <T> Writer list(List<T> items, Consumer<T> writeItem) {
            number(items.size());
            for (T item : items) {
                writeItem.accept(item);
            }
            return this;
        }

        @Override
        public String toString() {
            return message.toString();
        }
    }

    /** Reads them back. Every method throws {@link IllegalArgumentException} on a malformed message. */
    static final class Reader {
        private final String message;
        private int at;

        Reader(String message) {
            this.message = message;
        }

        int number() {
            int end = message.indexOf(END_OF_NUMBER, at);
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

        boolean flag() {
            return number() != 0;
        }

        /** Takes the enum's {@code values()}. */
        <E extends Enum<E>> E constant(E[] values) {
            int place = number();
            require(place >= 0 && place < values.length);
            return values[place];
        }

        String text() {
            int length = length();
            at += length;
            return message.substring(at - length, at);
        }

        Grid grid() {
            int size = number();
            require(size >= Puzzle.MIN_SIZE && size <= Puzzle.LARGEST_SIZE);
            return Grid.parse(size, text());
        }

        Puzzle puzzle() {
            return PuzzleCode.parse(text()).orElseThrow(Reader::malformed);
        }

        Draft draft() {
            return DraftText.read(text()).orElseThrow(Reader::malformed);
        }

        List<Integer> numbers() {
            return list(this::number);
        }

        <T> List<T> list(Supplier<T> readItem) {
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
}
