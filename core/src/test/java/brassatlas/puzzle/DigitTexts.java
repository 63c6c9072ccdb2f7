package brassatlas.puzzle;

import java.util.stream.Collectors;

/** Digit sets as tests spell them. */
public final class DigitTexts {
    private DigitTexts() {}

    /** The digits run together, such as {@code 135}. */
    public static String of(int digits) {
        return Digits.list(digits).stream().map(String::valueOf).collect(Collectors.joining());
    }
}
