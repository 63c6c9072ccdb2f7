package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads labels above cage numbers, givens above seals, or all three of labels, cage numbers and seals. */
final class TwoGridsReader {
    private final List<GridRow> rows;
    private final int size;
    private final boolean zeroIsAValue;
    private final PuzzleBuilder builder;

    private TwoGridsReader(List<GridRow> rows, Values values) {
        zeroIsAValue = values.value(1) <= 0;
        this.rows = rows;
        this.size = GridRow.usualWidth(rows);
        this.builder = new PuzzleBuilder(size, values);
    }

    /** Null where the text has no rows of labels. */
    static @Nullable Reading read(List<TypedLine> lines, Values values, Predicate<Puzzle> mayHaveOneAnswer) {
        Reading byFields = SheetReader.read(lines, TypedLine::fields, values, mayHaveOneAnswer);
        if (Refusal.isSettled(byFields)) {
            return byFields;
        }
        Reading stacked = readStacked(TypedLine.filled(lines), values);
        if (stacked instanceof Reading.Read || byFields != null) {
            return stacked instanceof Reading.Read ? stacked : byFields;
        }
        Reading byWords = SheetReader.read(TypedLine.filled(lines), TypedLine::words, values, mayHaveOneAnswer);
        return Refusal.isSettled(byWords) ? byWords : stacked;
    }

    /** The plain case, and the one whose faults can be named best: a row of words on each line. */
    private static @Nullable Reading readStacked(List<TypedLine> lines, Values values) {
        List<TypedLine> headings = new ArrayList<>();
        List<GridRow> rows = new ArrayList<>();
        for (TypedLine line : lines) {
            GridRow row = new GridRow(line, line.words());
            if (rows.isEmpty() ? startsGrid(row) : isMostlyLabels(row) || namesCages(row, rows.get(0))) {
                rows.add(row);
            } else if (rows.isEmpty()) {
                headings.add(line);
            }
        }
        if (rows.size() < Puzzle.MIN_SIZE) {
            return null;
        }
        return readRows(headings, rows, values);
    }

    /** Null where the rows are too unlike two grids for a fault to be named in them. */
    static @Nullable Reading readRows(List<TypedLine> headings, List<GridRow> rows, Values values) {
        Reading reading = Refused.caught(() -> {
            Puzzle puzzle = new TwoGridsReader(rows, values).puzzle();
            headings.forEach(heading -> heading.requireHeadingOf(puzzle.size()));
            return puzzle;
        });
        return reading instanceof Reading.Read || resemblesGrids(rows) ? reading : null;
    }

    /** Nearly all rows are as wide as a grid, and the first grid has its blanks. */
    private static boolean resemblesGrids(List<GridRow> rows) {
        int size = GridRow.usualWidth(rows);
        int blanks = 0;
        int misfits = 0;
        for (int row = 0; row < rows.size(); row++) {
            int width = rows.get(row).width();
            misfits += width == size || (width == size - 1 && row >= size) ? 0 : 1;
            blanks += row < size ? Lists.count(rows.get(row).cells(), GridRow::isBlank) : 0;
        }
        return rows.size() >= size && blanks >= size && misfits <= 2;
    }

    private static boolean startsGrid(GridRow row) {
        boolean isTitle = Lists.any(
                row.cells(), cell -> cell.length() > 1 && Ascii.isLetter(cell.charAt(0)) && Label.parse(cell) == null);
        return row.width() >= Puzzle.MIN_SIZE && isMostlyLabels(row) && !isTitle;
    }

    private static boolean isMostlyLabels(GridRow row) {
        int labels = Lists.count(row.cells(), cell -> GridRow.isBlank(cell) || Label.parse(cell) != null);
        return row.width() >= 2 && 2 * labels >= row.width() && !row.line().isProse();
    }

    private static boolean namesCages(GridRow row, GridRow first) {
        return row.width() == first.width()
                && Lists.all(row.cells(), LetteredGrid::isCell)
                && !row.line().isProse();
    }

    private Puzzle puzzle() {
        for (int row = 0; row < Math.min(size, rows.size()); row++) {
            rows.get(row).requireWidth(size);
        }
        boolean caged = hasCageNumbers();
        int sealRows = caged && rows.size() != 3 * size - 1 ? 0 : size - 1;
        int expected = (caged ? 2 : 1) * size + sealRows;
        if (rows.size() != expected) {
            Refusal miscount = !caged && rows.size() == 2 * size
                    ? Refusal.of(Cause.SEAL_ROW_COUNT).counting(size, size - 1)
                    : Refusal.of(Cause.TWO_GRIDS_ROW_COUNT).counting(rows.size(), size);
            throw miscount.raised();
        }
        if (caged) {
            readCages();
        } else {
            readGivens();
        }
        for (int row = 0; row < sealRows; row++) {
            readSeals(row, rows.get(expected - sealRows + row));
        }
        return builder.puzzle();
    }

    /** Cage numbers fill their rows, while seals leave the last column out and are no bare numbers. */
    private boolean hasCageNumbers() {
        int fullRows = 0;
        for (int row = size; row < Math.min(rows.size(), 2 * size); row++) {
            List<String> cells = rows.get(row).cells();
            String last = cells.size() >= size ? cells.get(size - 1) : "";
            boolean beginsWithNumber =
                    !cells.isEmpty() && Ascii.isNumber(cells.get(0)) && !GridRow.isBlank(cells.get(0));
            fullRows += LetteredGrid.isCell(last) || !GridRow.isBlank(last) || beginsWithNumber ? 1 : 0;
        }
        return fullRows >= 2;
    }

    private void readGivens() {
        for (int cell = 0; cell < size * size; cell++) {
            String word = word(cell);
            if (!GridRow.isBlank(word)) {
                if (!Ascii.isNumber(word)) {
                    throw builder.refusal(Cause.BAD_GIVEN, cell, word)
                            .counting(0, size)
                            .raised();
                }
                builder.addGiven(cell, Ascii.number(word));
            }
        }
    }

    private void readSeals(int index, GridRow row) {
        row.requireWidth(size - 1);
        for (int column = 0; column < size - 1; column++) {
            String word = row.cells().get(column);
            if (!GridRow.isBlank(word)) {
                Label label = Label.parse(word);
                if (label == null || label.isBare()) {
                    throw row.refusal(Cause.BAD_SEAL, column).raised();
                }
                builder.addSeal(index * (size - 1) + column, label);
            }
        }
    }

    private void readCages() {
        List<@Nullable Label> labels = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) {
            labels.add(labelAt(cell));
        }
        Map<String, List<Integer>> cages = new LinkedHashMap<>();
        for (int cell = 0; cell < size * size; cell++) {
            GridRow row = rows.get(size + cell / size);
            row.requireWidth(size);
            String name = row.cells().get(cell % size);
            if (LetteredGrid.isCell(name)) {
                String key = Ascii.isNumber(name) ? "" + Ascii.number(name) : name;
                cages.computeIfAbsent(key, absent -> new ArrayList<>()).add(cell);
            } else if (GridRow.isBlank(name) && Ascii.isNumber(word(cell))) {
                builder.addGiven(cell, Ascii.number(word(cell)));
            } else {
                throw row.refusal(Cause.BAD_CAGE_NUMBER, cell % size).raised();
            }
        }
        cages.forEach((name, cells) -> builder.addCage(name, cells, labelOf(name, cells, labels)));
    }

    private @Nullable Label labelAt(int cell) {
        if (GridRow.isBlank(word(cell)) && !(zeroIsAValue && word(cell).equals("0"))) {
            return null;
        }
        Label label = Label.parse(word(cell));
        if (label == null || !label.operation().hasTarget()) {
            throw rows.get(cell / size).refusal(Cause.BAD_CLUE, cell % size).raised();
        }
        return label;
    }

    private Label labelOf(String name, List<Integer> cells, List<@Nullable Label> labels) {
        Label found = null;
        for (int cell : cells) {
            if (found != null && labels.get(cell) != null) {
                throw builder.refusal(Cause.CAGE_WITH_TWO_CLUES, cell, name).raised();
            }
            found = found != null ? found : labels.get(cell);
        }
        if (found == null) {
            throw builder.refusal(Cause.CAGE_WITHOUT_CLUE, cells.get(0), name).raised();
        }
        return found;
    }

    private String word(int cell) {
        return rows.get(cell / size).cells().get(cell % size);
    }
}
