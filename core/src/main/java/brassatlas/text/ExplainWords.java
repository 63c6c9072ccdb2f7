package brassatlas.text;

/** What the command line prints around its hints. A cell such as r2c3 is followed by what the board would draw in it. */
public final class ExplainWords {
    public static final String STALLED = "No technique finds the next digit. The solve command gives the answer.";

    private ExplainWords() {}

    public static String solved(String answer) {
        return Message.of("Solved: {answer}").with("answer", answer).text();
    }

    /** Digits that the step supposes in a cell: "r2c3 is 4". */
    public static String supposed(String digits) {
        return Message.of("is {digits}").with("digits", digits).text();
    }

    /** Digits that the step rules out: "r2c3 not 45". */
    public static String removed(String digits) {
        return Message.of("not {digits}").with("digits", digits).text();
    }

    /** Digits that an earlier step ruled out: "r2c3 gone 1". */
    public static String gone(String digits) {
        return Message.of("gone {digits}").with("digits", digits).text();
    }

    /** A cell whose digit is the reason, and has a ring drawn round it. */
    public static String ringed(String cell) {
        return Message.of("{cell} ringed").with("cell", cell).text();
    }
}
