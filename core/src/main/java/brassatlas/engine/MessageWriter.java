package brassatlas.engine;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.List;
import java.util.function.Consumer;

/**
 * Writes a request or a reply as a run of fields, which a {@link MessageReader} reads back in the same order. Page and
 * worker always come from one build, so messages carry no version and are never stored.
 */
public final class MessageWriter {
    static final char END_OF_NUMBER = ' ';

    private final StringBuilder message = new StringBuilder();

    /** Starts a request for the handler of this name. */
    public static MessageWriter request(String name) {
        return new MessageWriter().text(name);
    }

    public MessageWriter number(int number) {
        message.append(number).append(END_OF_NUMBER);
        return this;
    }

    public MessageWriter flag(boolean flag) {
        return number(flag ? 1 : 0);
    }

    public MessageWriter constant(Enum<?> constant) {
        return text(constant.name());
    }

    /** Any text at all: its length goes before it. */
    public MessageWriter text(String text) {
        number(text.length());
        message.append(text);
        return this;
    }

    public MessageWriter grid(Grid grid) {
        return number(grid.size()).text(grid.toString());
    }

    public MessageWriter puzzle(Puzzle puzzle) {
        return text(PuzzleCode.write(puzzle));
    }

    public MessageWriter numbers(List<Integer> numbers) {
        return list(numbers, this::number);
    }

    /** Writes how many items there are, and lets {@code writeItem} write each. */
    public <T> MessageWriter list(List<T> items, Consumer<T> writeItem) {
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
