package brassatlas.input;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Values;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * Reads numbers as they are shown, such as 12, 0 or −2, from several keys. One that could go on, as 1 could to 12, waits:
 * entering it at once would clean up notes, or count as a mistake.
 */
public final class NumberEntry {
    public static final int WAIT_MILLIS = 600;

    private static final String MINUS = "−";

    private final List<String> numbers;
    private final Consumer<Command> sink;
    private String typed = "";
    private IntFunction<Command> purpose = Command.Note::new;

    public NumberEntry(Values values, int size, Consumer<Command> sink) {
        this.numbers = values.texts(Digits.upTo(size));
        this.sink = sink;
    }

    /** Returns whether the key is part of a number. A 0 that is not is left to erase. */
    public boolean take(Key key) {
        String figure = figure(key);
        if (figure.isEmpty() || key.control()) {
            return false;
        } else if (key.repeat()) {
            return true;
        }
        if (countBeginning(typed + figure) == 0) {
            finish();
        }
        if (countBeginning(typed + figure) == 0) {
            return !figure.equals("0");
        }
        if (typed.isEmpty()) {
            purpose = key.alt()
                    ? Command.Note::new
                    : key.isShifted() ? Command.Lock::new : digit -> new Command.Digit(digit, Command.Source.KEY);
        }
        typed += figure;
        if (countBeginning(typed) == 1 && digitOf(typed) != 0) {
            finish();
        }
        return true;
    }

    /** What has been typed of a number that may go on. */
    public String typed() {
        return typed;
    }

    /** Takes what has been typed as the whole number. Call it after the wait, and before any other input. */
    public void finish() {
        int digit = digitOf(typed);
        typed = "";
        if (digit != 0) {
            sink.accept(purpose.apply(digit));
        }
    }

    /** Forgets what has been typed, and returns whether there was anything. */
    public boolean cancel() {
        boolean wasTyping = !typed.isEmpty();
        typed = "";
        return wasTyping;
    }

    private static String figure(Key key) {
        if (key.digit().isPresent()) {
            return String.valueOf(key.digit().getAsInt());
        }
        return key.name().equals("-") || key.code().equals("Minus") ? MINUS : "";
    }

    private int countBeginning(String start) {
        return Lists.count(numbers, number -> number.startsWith(start));
    }

    private int digitOf(String number) {
        return numbers.indexOf(number) + 1;
    }
}
