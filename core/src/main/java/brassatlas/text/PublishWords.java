package brassatlas.text;

import static brassatlas.text.Message.translated;

/** A board on paper, as a picture, in a book or on another site. */
public final class PublishWords {
    public static final String EMBED_OR_SAVE = "Embed or save";
    public static final String PICTURE = "A picture of the puzzle";
    public static final String SAVE_SVG = "Save as SVG";
    public static final String SAVE_PNG = "Save as PNG";
    public static final String SNIPPET = "HTML that embeds this board in your site";
    public static final String COPY_SNIPPET = "Copy the HTML";
    public static final String NO_PUZZLE =
            "This address names no puzzle. Copy the HTML again from Embed or save, in the board’s menu.";
    public static final String IN_NEW_TAB = "Open in a new tab";
    public static final String PUZZLES = "Puzzles";
    public static final String CONTENTS = "Contents";

    public static final String PRINT = "Print";
    public static final String MY_DIGITS = "Include my digits";
    public static final String MY_NOTES = "Include my notes";
    public static final String SHEET = "The sheet as it will be printed";
    public static final String ADVICE =
            "One page, A4 or US Letter. Print at 100% scale, with headers and footers turned off.";

    public static final String PAUSED = "The board is paused, so the preview hides it. It will be on the paper.";

    private PublishWords() {}

    /** The name of a book's section whose puzzles have nothing in common. */
    public static String part(int number) {
        return translated("Part {number}", number);
    }
}
