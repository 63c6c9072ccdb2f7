package brassatlas.text;

/** Print board. */
public final class PrintWords {
    public static final String PRINT = "Print";
    public static final String MY_DIGITS = "Include my digits";
    public static final String MY_NOTES = "Include my notes";
    public static final String SHEET = "The sheet as it will be printed";
    public static final String ADVICE =
            "One page, A4 or US Letter. Print at 100% scale, with headers and footers turned off.";

    public static final String PAUSED = "The board is paused, so the preview hides it. It will be on the paper.";

    private PrintWords() {}
}
