package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Values;
import java.util.List;

/** The New dialog. */
public final class NewWords {
    public static final String TITLE = "New puzzle";
    public static final String GAME = "Game";
    public static final String SIZE = "Size";
    public static final String LEVEL = "Level";
    public static final String OPERATIONS = "Operations";
    public static final String HIDDEN = "Hide the operations";
    public static final String CHALLENGE = "Challenge: the third mistake loses";
    public static final String START = "Start";

    public static final String MORE = "More";

    public static final String SMALLER = "Smaller";
    public static final String LARGER = "Larger";

    public static final String VALUES = "Numbers";

    public static final String LONG_CAGES = "− and ÷ on three or more cells";

    public static final String LARGE_CAGES = "Large cages, of five to seven cells";

    private NewWords() {}

    /** Short enough for a button. */
    public static String values(Values values) {
        return translated(
                switch (values) {
                    case ONE -> "From 1";
                    case ZERO -> "From 0";
                    case NEGATIVE -> "Negatives";
                    case PRIMES -> "Primes";
                    case FIBONACCI -> "Fibonacci";
                });
    }

    /** Such as "Numbers: −2, −1, 0, 1". */
    public static String valuesOf(Values values, int size) {
        String numbers = String.join(", ", values.texts(Digits.upTo(size)));
        return translated("Numbers: {numbers}", numbers);
    }

    public static String signs(OperationPreset preset) {
        List<Operation> allowed = Lists.where(Operation.ARITHMETIC, preset.operations()::contains);
        return preset == OperationPreset.ALL
                ? Message.inContext("all four operations", "All").text()
                : String.join(" ", Lists.map(allowed, PuzzleWords::sign));
    }
}
