package brassatlas.notation;

import brassatlas.notation.Refusal.Cause;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads labels above cage numbers, givens above seals, or all three of labels, cage numbers and seals. */
final class TwoGridsReader {
    private static final List<String> BLANKS = List.of("", "-", ".", "0", "_", "·");

    private final List<GridRow> rows;
    private final int size;
    private final PuzzleBuilder builder;

    private TwoGridsReader(List<GridRow> rows) {
        this.rows = rows;
        this.size = GridRow.usualWidth(rows);
        this.builder = new PuzzleBuilder(size);
    }

    /** Null where the text has no rows of labels. */
    static @Nullable Reading read(List<TypedLine> lines) {
        Reading byWords = read(TypedLine.filled(lines), TypedLine::words);
        if (byWords instanceof Reading.Read) {
            return byWords;
        }
        // A spreadsheet leaves its blank cells empty.
        Reading byFields = read(lines, TypedLine::fields);
        return byWords == null || byFields instanceof Reading.Read ? byFields : byWords;
    }

    private static @Nullable Reading read(List<TypedLine> lines, Function<TypedLine, List<String>> cellsOf) {
        List<TypedLine> headings = new ArrayList<>();
        List<GridRow> rows = new ArrayList<>();
        for (TypedLine line : lines) {
            GridRow row = new GridRow(line, cellsOf.apply(line));
            if (rows.isEmpty() ? startsGrid(row) : isMostlyLabels(row)) {
                rows.add(row);
            } else if (rows.isEmpty()) {
                headings.add(line);
            }
        }
        if (rows.size() < Puzzle.MIN_SIZE) {
            return null;
        }
        if (!rows.get(0).line().statesBothSides()) {
            return readRows(headings, rows);
        }
        // A spreadsheet pads a size line until it looks like a row, so both readings are tried.
        Reading asRow = readRows(headings, rows);
        headings.add(rows.remove(0).line());
        return asRow instanceof Reading.Read ? asRow : readRows(headings, rows);
    }

    private static Reading readRows(List<TypedLine> headings, List<GridRow> rows) {
        return Refused.caught(() -> {
            Puzzle puzzle = new TwoGridsReader(rows).puzzle();
            headings.forEach(heading -> heading.requireHeadingOf(puzzle.size()));
            return puzzle;
        });
    }

    private static boolean startsGrid(GridRow row) {
        boolean isTitle = false;
        for (String cell : row.cells()) {
            isTitle |= cell.length() > 1 && Ascii.isLetter(cell.charAt(0)) && Label.parse(cell) == null;
        }
        return row.width() >= Puzzle.MIN_SIZE && isMostlyLabels(row) && !isTitle;
    }

    /** A row with a slip in it is still a row, and is refused; a line of prose is passed over. */
    private static boolean isMostlyLabels(GridRow row) {
        int labels = 0;
        int prose = 0;
        for (String cell : row.cells()) {
            if (BLANKS.contains(cell) || Label.parse(cell) != null) {
                labels++;
            } else if (cell.length() > 2 && Ascii.isLetter(cell.charAt(0)) && Ascii.isLetter(cell.charAt(1))) {
                prose++;
            }
        }
        return row.width() >= 2 && 2 * labels >= row.width() && prose == 0;
    }

    private Puzzle puzzle() {
        for (int row = 0; row < Math.min(size, rows.size()); row++) {
            rows.get(row).requireWidth(size);
        }
        boolean caged = hasCageNumbers();
        int sealRows = caged && rows.size() != 3 * size - 1 ? 0 : size - 1;
        int expected = (caged ? 2 : 1) * size + sealRows;
        if (rows.size() != expected) {
            throw Refusal.of(Cause.TWO_GRIDS_ROW_COUNT)
                    .counting(rows.size(), size)
                    .raised();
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

    /** Cage numbers fill their rows, while seals leave the last column out. */
    private boolean hasCageNumbers() {
        int fullRows = 0;
        for (int row = size; row < Math.min(rows.size(), 2 * size); row++) {
            List<String> cells = rows.get(row).cells();
            fullRows += cells.size() >= size && Ascii.isNumber(cells.get(size - 1)) ? 1 : 0;
        }
        return fullRows >= 2;
    }

    private void readGivens() {
        for (int cell = 0; cell < size * size; cell++) {
            String word = word(cell);
            if (!BLANKS.contains(word)) {
                if (!Ascii.isNumber(word)) {
                    throw builder.refusal(Cause.BAD_GIVEN, cell, word)
                            .counting(0, size)
                            .raised();
                }
                builder.addGiven(cell, new Cursor(word).takeNumber());
            }
        }
    }

    private void readSeals(int index, GridRow row) {
        if (row.width() != size || !row.cells().get(size - 1).isEmpty()) {
            row.requireWidth(size - 1);
        }
        for (int column = 0; column < size - 1; column++) {
            String word = row.cells().get(column);
            if (!BLANKS.contains(word)) {
                Label label = Label.parse(word);
                if (label == null || label.isBare()) {
                    throw row.refusal(Cause.BAD_SEAL, column).raised();
                }
                builder.addSeal(index * (size - 1) + column, label);
            }
        }
    }

    private void readCages() {
        Map<String, List<Integer>> cages = new LinkedHashMap<>();
        for (int cell = 0; cell < size * size; cell++) {
            GridRow row = rows.get(size + cell / size);
            row.requireWidth(size);
            String name = row.cells().get(cell % size);
            if (Ascii.isNumber(name)) {
                cages.computeIfAbsent("" + new Cursor(name).takeNumber(), key -> new ArrayList<>())
                        .add(cell);
            } else if (BLANKS.contains(name) && Ascii.isNumber(word(cell))) {
                builder.addGiven(cell, new Cursor(word(cell)).takeNumber());
            } else {
                throw row.refusal(Cause.BAD_CAGE_NUMBER, cell % size).raised();
            }
        }
        cages.forEach((name, cells) -> builder.addCage(name, cells, labelOf(name, cells)));
    }

    private Label labelOf(String name, List<Integer> cells) {
        Label found = null;
        for (int cell : cells) {
            if (BLANKS.contains(word(cell))) {
                continue;
            }
            Label label = Label.parse(word(cell));
            if (label == null || !label.operation().hasTarget()) {
                throw rows.get(cell / size).refusal(Cause.BAD_CLUE, cell % size).raised();
            } else if (found != null) {
                throw builder.refusal(Cause.CAGE_WITH_TWO_CLUES, cell, name).raised();
            }
            found = label;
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
