package brassatlas.format;

import brassatlas.puzzle.Puzzle;
import java.util.List;

/** A line of typed text, taken as the cells of one row. */
record GridRow(TypedLine line, List<String> cells) {
    private static final List<String> BLANKS = List.of("", "-", ".", "0", "_", "·");

    static boolean isBlank(String cell) {
        return BLANKS.contains(cell);
    }

    static boolean isProse(String cell) {
        return new TypedLine(0, cell).isProse();
    }

    /** Words where the narrowest grid would lie. Words further right may be a remark beside a row. */
    boolean isCaption() {
        return isProse(String.join(" ", cells.subList(0, Math.min(Puzzle.MIN_SIZE, width()))));
    }

    int width() {
        return cells.size();
    }

    void requireWidth(int expected) {
        if (width() != expected) {
            throw line.refusal(Refusal.Cause.ROW_WIDTH)
                    .counting(width(), expected)
                    .raised();
        }
    }

    Refusal refusal(Refusal.Cause cause, int column) {
        return line.refusal(cause).about(cells.get(column));
    }

    /** The width that most of the first three rows have, so that one faulty row is blamed and not the others. */
    static int usualWidth(List<GridRow> rows) {
        boolean outvoted = rows.size() > 2 && rows.get(1).width() == rows.get(2).width();
        return rows.get(outvoted ? 1 : 0).width();
    }
}
