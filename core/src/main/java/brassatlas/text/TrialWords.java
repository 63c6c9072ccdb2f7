package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

/** Trying things out: suppositions and cell colours. */
public final class TrialWords {
    public static final String SUPPOSE = "Suppose";
    public static final String SUPPOSING = "Supposing";
    public static final String KEEP = "Keep";
    public static final String DROP = "Drop";
    public static final String BEGUN = "Supposing. Entries are tentative until you keep or drop them.";
    public static final String KEPT = "Supposition kept.";
    public static final String DROPPED = "Supposition dropped.";
    public static final String SETTLE_FIRST = "In a challenge, keep or drop your supposition first.";
    public static final String COLOURS = "Colours";
    public static final String COLOUR_CELLS = "Colour cells";
    public static final String HOW_TO_COLOUR = "Select cells, then choose their colour.";
    public static final String NO_COLOUR = "No colour";

    private TrialWords() {}

    /** The name of a colour, or of none. */
    public static String colour(int colour) {
        return colour == 0 ? translated(NO_COLOUR) : BoardWords.colour(colour);
    }

    public static String coloured(int cells, String colour) {
        return counted(cells, "{count} cell: {colour}.", "{count} cells: {colour}.", colour);
    }
}
