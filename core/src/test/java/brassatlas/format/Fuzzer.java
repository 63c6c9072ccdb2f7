package brassatlas.format;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/**
 * Damages sound texts at random, for tests of readers. The seed is fixed, so a failure comes back on every run. The
 * system properties {@code fuzz.count} and {@code fuzz.seed} give a longer or another run.
 */
public final class Fuzzer {
    private static final int USUAL_COUNT = 4_000;
    private static final List<String> SPLINTERS = List.of(
            "0",
            "1",
            "9",
            "-1",
            "10",
            "2147483647",
            "2147483648",
            "99999999999999999999",
            "a",
            "z",
            "A",
            "E",
            "o",
            "x",
            "_",
            ":",
            "=",
            ",",
            ";",
            ".",
            "#",
            "%",
            "%0",
            "%3A",
            "+",
            "-",
            "*",
            "/",
            "×",
            "÷",
            "−",
            "?",
            "|",
            "\"",
            "\\",
            "{",
            "[",
            "<",
            " ",
            "\t",
            "\n",
            "\r\n",
            "\0",
            "\u00A0",
            "\uFEFF",
            "\u202E",
            "\uD83D",
            "😀",
            "٣",
            "null");

    private final List<String> samples;
    private final Random random = new Random(Long.getLong("fuzz.seed", 1));

    public Fuzzer(List<String> samples) {
        this.samples = List.copyOf(samples);
    }

    /** Hands each damaged text to the check, and names the text where the check throws. */
    public void run(Consumer<String> check) {
        for (int left = Integer.getInteger("fuzz.count", USUAL_COUNT); left > 0; left--) {
            String text = next();
            try {
                check.accept(text);
            } catch (RuntimeException | AssertionError | StackOverflowError failure) {
                throw new AssertionError("Failed on this input:\n" + text, failure);
            }
        }
    }

    /** A sample with one to four changes. */
    public String next() {
        String text = pick(samples);
        for (int changes = 1 + random.nextInt(1 + random.nextInt(4)); changes > 0; changes--) {
            text = changed(text);
        }
        return text;
    }

    private String changed(String text) {
        int from = random.nextInt(text.length() + 1);
        int to = Math.min(text.length(), from + 1 + random.nextInt(random.nextBoolean() ? 2 : 24));
        String head = text.substring(0, from);
        String piece = text.substring(from, to);
        String tail = text.substring(to);
        return switch (random.nextInt(9)) {
            case 0 -> head;
            case 1 -> head + tail;
            case 2 -> head + pick(SPLINTERS) + piece + tail;
            case 3 -> head + pick(SPLINTERS) + tail;
            case 4 -> head + piece.repeat(2 + random.nextInt(random.nextInt(10) == 0 ? 200 : 2)) + tail;
            case 5 -> head + new StringBuilder(piece).reverse() + tail;
            case 6 ->
                piece.isEmpty()
                        ? text
                        : head + (char) (piece.charAt(0) ^ (1 << random.nextInt(7))) + text.substring(from + 1);
            case 7 -> head + tail + piece;
            default -> head + endOf(pick(samples));
        };
    }

    private String endOf(String text) {
        return text.substring(random.nextInt(text.length() + 1));
    }

    private String pick(List<String> texts) {
        return texts.get(random.nextInt(texts.size()));
    }
}
