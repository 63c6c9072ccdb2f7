package brassatlas.puzzle;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Remembers a text for each digit set. Building strings is slow in a browser, and a move asks for dozens. */
public final class DigitSetTexts {
    private final IntFunction<String> writer;
    private final @Nullable String[] texts = new String[Digits.upTo(Puzzle.LARGEST_SIZE) / 2 + 1];

    public DigitSetTexts(IntFunction<String> writer) {
        this.writer = writer;
    }

    public String of(int digits) {
        String text = texts[digits / 2];
        if (text == null) {
            text = writer.apply(digits);
            texts[digits / 2] = text;
        }
        return text;
    }
}
