package brassatlas.text;

/** The way to the workshop and the worksheets. */
public final class MakeWords {
    public static final String SUBTITLE = "Your own puzzles, and sets for a class";
    public static final String WORKSHOP =
            "Copy a puzzle from a newspaper or set your own. Its answers are counted as you go.";
    public static final String WORKSHEETS =
            "Sets to print for a class, with a link for pupils and an answer key for you.";

    private MakeWords() {}
}
