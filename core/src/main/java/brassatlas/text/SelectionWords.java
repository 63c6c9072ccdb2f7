package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;

/** The tools for selected cells: their totals, writing notes, and turning notes into entries. */
public final class SelectionWords {
    public static final String SELECT_SEVERAL = "Select several";
    public static final String GATHERING = "Each cell that you tap or step to joins the selection.";
    public static final String DIGIT_NOTES_ALL = "A digit is noted in all of them.";
    public static final String RELEASE = "End the selection";

    public static final String NOTE_THESE = "Note these";
    public static final String NO_LONGER_FITS = "Does not fit the digits on the board";
    public static final String NOTHING_TO_NOTE = "That would change no notes.";
    public static final String NOTHING_TO_FILL = "Every empty cell has its notes already.";
    public static final String NO_COMBINATIONS = "This cell has no cage or seal.";

    private SelectionWords() {}

    public static String cells(int count) {
        return counted(count, "{count} cell", "{count} cells");
    }

    public static String selected(int count) {
        return counted(count, "{count} cell selected.", "{count} cells selected.");
    }

    public static String cages(Operation operation, int count) {
        return operation == Operation.ADD
                ? counted(count, "sum of the cage", "sum of {count} cages")
                : counted(count, "product of the cage", "product of {count} cages");
    }

    public static String lines(Line.Axis axis, int count) {
        return axis == Line.Axis.ROW
                ? counted(count, "the whole row", "{count} whole rows")
                : counted(count, "the whole column", "{count} whole columns");
    }

    /** A total under its caption, for a screen reader. */
    public static String figure(String caption, long total) {
        return translated("{caption}: {total}.", caption, SumWords.number(total));
    }

    public static String selectClue(String spokenClue) {
        return translated("Selects all of {clue}", spokenClue);
    }

    public static String enter(String digit) {
        return translated("Enter {digit}", digit);
    }

    public static String enterLone(int count) {
        return counted(count, "Fill the one-note cell", "Fill {count} one-note cells");
    }

    public static String listed(int count) {
        return counted(count, "{count} combination.", "{count} combinations.");
    }
}
