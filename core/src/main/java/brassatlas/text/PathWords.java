package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Game;

/** The path, and the answer to "what next?". */
public final class PathWords {
    public static final String LESSON = "Lesson";
    public static final String DRILLS = "Drills";
    public static final String RULE = "Rule";
    public static final String START = "Start";
    public static final String AGAIN = "Again";
    public static final String DONE = "Done";
    public static final String FIRST_BOARD = "Try it on a board";
    public static final String NEXT_BOARD = "Next board";
    public static final String NEW_BOARD = "A new board";
    public static final String STEP_UP = "One step up";

    private PathWords() {}

    /** The name of a stop that teaches a rule, by its id. */
    public static String rule(String id, Game game) {
        return switch (id) {
            case "lines" -> translated("Rows and columns");
            case "sums" -> translated(game == Game.MATHRAX ? "Adding seals" : "Adding cages");
            case "differences" -> translated("Differences");
            case "products" -> translated("× and ÷");
            case "repeats" -> translated("A digit twice");
            case "parity" -> translated("Even and odd");
            default -> translated("Cages and seals");
        };
    }

    public static String progress(int ticked, int all) {
        return translated("{count} of {all} done", ticked, all);
    }

    public static String board(int number, int count) {
        return translated("Board {number} of {count}", number, count);
    }

    public static String learn(String idea) {
        return translated("Learn: {idea}", idea);
    }

    public static String practise(String idea) {
        return translated("Practise: {technique}", idea);
    }

    public static String tryKind(String kind) {
        return translated("Try {kind}", kind);
    }

    /** A title and its line, where there is room for one line only. */
    public static String joined(String title, String line) {
        return title + " · " + line;
    }
}
