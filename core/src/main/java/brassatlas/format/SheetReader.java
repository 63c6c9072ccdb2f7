package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import brassatlas.solver.Answers;
import brassatlas.solver.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads two grids out of a {@link Spreadsheet}. Where blanks are empty cells, a margin or a gap looks like part of a Mathrax,
 * so the sheet can be cut in several ways. The one meant is then the largest puzzle with one answer, and
 * of several such the one that leaves the sheet no margin.
 */
final class SheetReader {
    /** Puzzles that one text may have solved, and the search nodes for each. */
    private static final int MOST_TRIES = 200;

    private static final int SEARCH_NODES = 2_000;

    /** A spreadsheet does not write the empty rows and columns after its last filled cell. */
    private static final int OVERHANG = 2;

    private final List<Spreadsheet> sheets = new ArrayList<>();
    private final List<TypedLine> headings;
    private final Values values;
    private final boolean mayBeTrimmed;
    private final List<Puzzle> tried = new ArrayList<>();
    private final List<Puzzle> withoutMargins = new ArrayList<>();
    private final Solver solver = new Solver();
    private @Nullable Refusal refusal;
    private boolean isSure;

    private SheetReader(
            List<TypedLine> headings, List<TypedLine> lines, Function<TypedLine, List<String>> cellsOf, Values values) {
        this.headings = headings;
        this.values = values;
        List<GridRow> rows = new ArrayList<>();
        boolean hasEmptyCells = false;
        boolean hasWrittenBlanks = false;
        for (TypedLine line : lines) {
            GridRow row = new GridRow(line, cellsOf.apply(line));
            if (!isRemark(row)) {
                rows.add(row);
            }
            for (String cell : line.isProse() ? List.<String>of() : row.cells()) {
                hasEmptyCells |= cell.isEmpty() && row.width() > 1;
                hasWrittenBlanks |= !cell.isEmpty() && GridRow.isBlank(cell);
            }
        }
        mayBeTrimmed = hasEmptyCells && !hasWrittenBlanks;
        addSheets(rows);
    }

    /** Null where no grids can be cut out. */
    static @Nullable Reading read(List<TypedLine> lines, Function<TypedLine, List<String>> cellsOf, Values values) {
        int first = 0;
        while (first < lines.size() && !mayStartSheet(lines.get(first), cellsOf)) {
            first++;
        }
        SheetReader whole = new SheetReader(List.of(), lines, cellsOf, values);
        Reading reading = whole.reading();
        // A size line looks like a row that holds a given or two.
        if (first == lines.size() || lines.get(first).statedSize() == 0 || whole.isSure) {
            return reading;
        }
        List<TypedLine> below = lines.subList(first + 1, lines.size());
        Reading sized = new SheetReader(List.of(lines.get(first)), below, cellsOf, values).reading();
        boolean isSurelySize = lines.get(first).statesBothSides() && sized != null;
        boolean readsBetter = sized instanceof Reading.Read
                && (reading instanceof Refusal || lines.get(first).fields().size() == 1);
        return reading == null || isSurelySize || readsBetter ? sized : reading;
    }

    private static boolean mayStartSheet(TypedLine line, Function<TypedLine, List<String>> cellsOf) {
        return line.statedSize() != 0
                || !(line.words().isEmpty() || line.isProse() || isRemark(new GridRow(line, cellsOf.apply(line))));
    }

    /** A title that is padded like a row is none: it is part of the sheet, and the empty row after it may be a margin. */
    private static boolean isRemark(GridRow row) {
        if (row.width() == 1) {
            return !GridRow.isBlank(row.cells().get(0))
                    && Label.parse(row.cells().get(0)) == null;
        }
        return row.line().isProse() && !row.cells().contains("");
    }

    private void addSheets(List<GridRow> rows) {
        List<GridRow> written = new ArrayList<>(rows);
        written.removeIf(row -> row.line().text().replace(" ", "").isEmpty());
        for (List<GridRow> choice :
                mayBeTrimmed && written.size() < rows.size() ? List.of(written, rows) : List.of(written)) {
            sheets.add(new Spreadsheet(choice, false, mayBeTrimmed));
            sheets.add(new Spreadsheet(choice, true, mayBeTrimmed));
        }
    }

    private @Nullable Reading reading() {
        List<Puzzle> inside = new ArrayList<>();
        for (int overhang = 0; overhang <= (mayBeTrimmed ? OVERHANG : 0); overhang++) {
            for (Spreadsheet sheet : sheets) {
                for (int size = Puzzle.LARGEST_SIZE; size >= Puzzle.MIN_SIZE; size--) {
                    List<Puzzle> fresh = newPuzzles(sheet, size, overhang);
                    if (overhang == 0) {
                        inside.addAll(fresh);
                    }
                    if (tried.size() > MOST_TRIES) {
                        return Refusal.of(Cause.GRIDS_UNCLEAR);
                    }
                    fresh.removeIf(puzzle -> puzzle.game() != Game.CALCUDOKU && !hasOneAnswer(puzzle));
                    if (!Collections.disjoint(fresh, withoutMargins)) {
                        fresh.retainAll(withoutMargins);
                    }
                    if (!fresh.isEmpty()) {
                        isSure = fresh.size() == 1;
                        return fresh.size() == 1 ? new Reading.Read(fresh.get(0)) : Refusal.of(Cause.GRIDS_UNCLEAR);
                    }
                }
            }
        }
        return inside.isEmpty() ? refusal : new Reading.Read(inside.get(0));
    }

    private List<Puzzle> newPuzzles(Spreadsheet sheet, int size, int overhang) {
        List<Puzzle> fresh = new ArrayList<>();
        sheet.forEachCut(size, overhang, cut -> {
            Reading reading = tried.size() > MOST_TRIES ? null : TwoGridsReader.readRows(headings, cut.rows(), values);
            if (reading instanceof Reading.Read read && !tried.contains(read.puzzle())) {
                tried.add(read.puzzle());
                fresh.add(read.puzzle());
                if (cut.fillsSheet()) {
                    withoutMargins.add(read.puzzle());
                }
            } else if (reading instanceof Refusal refused && refusal == null && overhang == 0) {
                refusal = refused;
            }
        });
        return fresh;
    }

    private boolean hasOneAnswer(Puzzle puzzle) {
        return solver.answers(puzzle.givens(), puzzle.clues(), SEARCH_NODES).count() == Answers.Count.ONE;
    }
}
