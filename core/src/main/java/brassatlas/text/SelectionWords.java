package brassatlas.text;

import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;

/** Several selected cells, and their totals. */
public final class SelectionWords {
    public static final String SELECT_SEVERAL = "Select several";
    public static final String GATHERING = "Each cell that you tap or step to joins the selection.";
    public static final String DIGIT_NOTES_ALL = "A digit is noted in all of them.";
    public static final String RELEASE = "End the selection";

    private SelectionWords() {}

    public static String cells(int count) {
        return Message.plural(count, "{count} cell", "{count} cells").text();
    }

    public static String selected(int count) {
        return Message.plural(count, "{count} cell selected.", "{count} cells selected.")
                .text();
    }

    public static String cages(Operation operation, int count) {
        return operation == Operation.ADD
                ? Message.plural(count, "sum of the cage", "sum of {count} cages")
                        .text()
                : Message.plural(count, "product of the cage", "product of {count} cages")
                        .text();
    }

    public static String lines(Line.Axis axis, int count) {
        return axis == Line.Axis.ROW
                ? Message.plural(count, "the whole row", "{count} whole rows").text()
                : Message.plural(count, "the whole column", "{count} whole columns")
                        .text();
    }

    /** A total under its caption, for a screen reader. */
    public static String figure(String caption, long total) {
        return Message.of("{caption}: {total}.")
                .with("caption", caption)
                .with("total", number(total))
                .text();
    }

    public static String number(long total) {
        return (total < 0 ? "−" : "") + Math.abs(total);
    }

    public static String selectClue(String spokenClue) {
        return Message.of("Selects all of {clue}").with("clue", spokenClue).text();
    }
}
