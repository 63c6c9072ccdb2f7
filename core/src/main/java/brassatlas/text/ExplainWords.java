package brassatlas.text;

import static brassatlas.text.Message.translated;

/** What the command line prints around its hints. A cell such as r2c3 is followed by what the board would draw in it. */
public final class ExplainWords {
    public static final String STALLED = "No technique finds the next digit. The solve command gives the answer.";

    private ExplainWords() {}

    public static String solved(String answer) {
        return translated("Solved: {answer}", answer);
    }

    /** Digits that the step supposes in a cell: "r2c3 is 4". */
    public static String supposed(String digits) {
        return translated("is {digits}", digits);
    }

    /** Digits that the step rules out: "r2c3 not 45". */
    public static String removed(String digits) {
        return translated("not {digits}", digits);
    }

    /** Digits that an earlier step ruled out: "r2c3 gone 1". */
    public static String gone(String digits) {
        return translated("gone {digits}", digits);
    }

    /** A cell whose digit is the reason, and has a ring drawn round it. */
    public static String ringed(String cell) {
        return translated("{cell} ringed", cell);
    }

    /** A fact that an earlier hint proved: "r2c3 not 45 (hint 7)". */
    public static String byHint(String fact, int number) {
        return translated("{fact} (hint {number})", fact, number);
    }

    /** A fact that an earlier step of the same hint proved. */
    public static String byStep(String fact, int number) {
        return translated("{fact} (step {number})", fact, number);
    }
}
