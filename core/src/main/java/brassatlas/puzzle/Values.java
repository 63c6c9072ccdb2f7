package brassatlas.puzzle;

import java.util.List;
import java.util.Optional;

/**
 * The numbers that a board is played with. Everywhere inside, a digit is a symbol from 1 to N; this gives it its value
 * for arithmetic and its text for the player. Values rise with their digits, and a board of size N takes the first N.
 */
public enum Values {
    ONE("one", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12),
    ZERO("zero", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11),
    NEGATIVE("negative", -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
    PRIMES("primes", 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37),
    FIBONACCI("fibonacci", 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233);

    /** No value is further from zero. */
    static final int LARGEST = 233;

    private static final int LARGEST_SIZE_WITH_PRODUCT = 10;

    private final String id;

    @SuppressWarnings("ImmutableEnumChecker") // Never written to, and never handed out.
    private final int[] values;

    Values(String id, int... values) {
        this.id = id;
        this.values = values;
    }

    /** The name in commands, typed puzzles and stored choices. */
    public String id() {
        return id;
    }

    public static Optional<Values> withId(String id) {
        return Lists.first(List.of(values()), values -> values.id.equals(id));
    }

    /** Those of these clues, which all have the same; 1 to N where there are none. */
    public static Values of(List<? extends Clue> clues) {
        return clues.isEmpty() ? ONE : clues.get(0).values();
    }

    public int value(int digit) {
        return values[digit - 1];
    }

    /** The values of a digit set, rising. */
    public List<Integer> list(int digits) {
        return Lists.map(Digits.list(digits), this::value);
    }

    /** The same, as the player sees them. */
    public List<String> texts(int digits) {
        return Lists.map(Digits.list(digits), this::text);
    }

    /** The digit that has this value on a board of this size, or 0 where none has. */
    public int digitOf(int value, int size) {
        int digit = size;
        while (digit > 0 && value(digit) != value) {
            digit--;
        }
        return digit;
    }

    /** A digit as the player sees it. */
    public String text(int digit) {
        return numberText(value(digit));
    }

    /** A digit set as notes: {@code 135} on a plain board, and {@code −1 3 10} on any other. */
    public String notesText(int digits, int size) {
        return String.join(isPlain(size) ? "" : " ", texts(digits));
    }

    /** Whether each digit is its own value and one character. */
    public boolean isPlain(int size) {
        return isSameAsOne(size) && size <= Puzzle.LARGEST_STANDARD_SIZE;
    }

    /** The first three Fibonacci numbers are 1, 2 and 3, so such a board is a standard one. */
    public boolean isSameAsOne(int size) {
        return value(1) == 1 && value(size) == size;
    }

    /** Whether the values skip numbers. */
    public boolean isSparse() {
        return this == PRIMES || this == FIBONACCI;
    }

    /** Whether a line's product is worth reasoning from. Any other is zero, runs to eight figures or only lists primes. */
    public boolean hasLineProduct(int size) {
        return this == ONE && size <= LARGEST_SIZE_WITH_PRODUCT;
    }

    /** Only where {@link #hasLineProduct}. */
    public int lineProduct(int size) {
        int product = 1;
        for (int digit = 1; digit <= size; digit++) {
            product *= value(digit);
        }
        return product;
    }

    /** Any number, with a true minus sign. */
    public static String numberText(int number) {
        return number < 0 ? "−" + -number : String.valueOf(number);
    }

    /** A number beside an operation's sign, where a negative one takes brackets: {@code (−3)+}, {@code 4 × (−2)}. */
    public static String termText(int number) {
        return number < 0 ? "(" + numberText(number) + ")" : numberText(number);
    }
}
