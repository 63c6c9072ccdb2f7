package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads two grids out of a {@link Spreadsheet}. Where blanks are empty cells, a margin or a gap looks like part of a
 * Mathrax, so the sheet can be cut in several ways. Every cut that may have one answer is a sound reading, and none of
 * them is preferred.
 */
final class SheetReader {
    /** Puzzles that one text may have solved. */
    private static final int MOST_TRIES = 400;

    private final Values values;
    private final Predicate<Puzzle> mayHaveOneAnswer;
    private final List<Puzzle> tried = new ArrayList<>();
    private final List<Puzzle> sound = new ArrayList<>();
    /** The largest puzzles that lie wholly inside the sheet. One of them is meant where no cut has one answer. */
    private final List<Puzzle> drafts = new ArrayList<>();

    private @Nullable Reading refusal;

    private SheetReader(Values values, Predicate<Puzzle> mayHaveOneAnswer) {
        this.values = values;
        this.mayHaveOneAnswer = mayHaveOneAnswer;
    }

    /** Null where no grids can be cut out. */
    static @Nullable Reading read(
            List<TypedLine> lines,
            Function<TypedLine, List<String>> cellsOf,
            Values values,
            Predicate<Puzzle> mayHaveOneAnswer) {
        List<GridRow> rows = Lists.map(lines, line -> new GridRow(line, cellsOf.apply(line)));
        rows.removeIf(row -> isRemark(row) && row.line().statedSize() == 0);
        int first = 0;
        while (first < rows.size()
                && (rows.get(first).line().words().isEmpty() || rows.get(first).isCaption())) {
            first++;
        }
        if (first == rows.size()) {
            return null;
        }
        SheetReader reader = new SheetReader(values, mayHaveOneAnswer);
        TypedLine top = rows.get(first).line();
        if (top.statedSize() != 0) {
            reader.cut(List.of(top), rows.subList(first + 1, rows.size()));
        }
        // A lone number may be a row's one given, unless only the other rows are padded.
        boolean isPadded = Lists.any(
                rows,
                row -> row.width() != 1 && row.cells().get(row.width() - 1).isEmpty());
        boolean isSurelySize = top.statesBothSides() || (rows.get(first).width() == 1 && isPadded);
        if (!isSurelySize || (reader.sound.isEmpty() && reader.drafts.isEmpty())) {
            reader.cut(List.of(), rows);
        }
        return reader.reading();
    }

    /** A title that is padded like a row is none: it is part of the sheet, and the empty row after it may be a margin. */
    private static boolean isRemark(GridRow row) {
        if (row.width() == 1) {
            return !GridRow.isBlank(row.cells().get(0))
                    && Label.parse(row.cells().get(0)) == null;
        }
        return row.isCaption() && !row.cells().contains("");
    }

    private @Nullable Reading reading() {
        Refusal unclear = Refusal.of(Cause.GRIDS_UNCLEAR);
        if (tried.size() > MOST_TRIES) {
            return unclear;
        }
        List<Puzzle> puzzles = sound.isEmpty() ? drafts : sound;
        return puzzles.isEmpty() ? refusal : unclear.unlessOne(puzzles);
    }

    private void cut(List<TypedLine> headings, List<GridRow> rows) {
        boolean hasEmptyCells = false;
        boolean hasWrittenBlanks = false;
        for (GridRow row : rows) {
            for (String cell : row.isCaption() ? List.<String>of() : row.cells()) {
                hasEmptyCells |= cell.isEmpty() && row.width() > 1;
                hasWrittenBlanks |= !cell.isEmpty() && GridRow.isBlank(cell);
            }
        }
        boolean mayBeTrimmed = hasEmptyCells && !hasWrittenBlanks;
        List<GridRow> written =
                Lists.where(rows, row -> !row.line().text().replace(" ", "").isEmpty());
        for (List<GridRow> choice :
                mayBeTrimmed && written.size() < rows.size() ? List.of(written, rows) : List.of(written)) {
            for (boolean sideBySide : List.of(false, true)) {
                Spreadsheet sheet = new Spreadsheet(choice, sideBySide, mayBeTrimmed);
                for (int size = Puzzle.LARGEST_SIZE; size >= Puzzle.MIN_SIZE; size--) {
                    sheet.forEachCut(size, cut -> consider(headings, cut));
                }
            }
        }
    }

    private void consider(List<TypedLine> headings, Spreadsheet.Cut cut) {
        Reading reading = tried.size() > MOST_TRIES ? null : TwoGridsReader.readRows(headings, cut.rows(), values);
        if (!(reading instanceof Reading.Read read)) {
            refusal = refusal == null && cut.isInside() ? reading : refusal;
            return;
        }
        Puzzle puzzle = read.puzzle();
        if (cut.isInside()
                && !drafts.contains(puzzle)
                && (drafts.isEmpty() || drafts.get(0).size() == puzzle.size())) {
            drafts.add(puzzle);
        }
        if (!hasLinesToSwap(puzzle) && !tried.contains(puzzle)) {
            tried.add(puzzle);
            // Cage numbers fill their grid, so a Calcudoku can lie in one place only.
            if (puzzle.game() == Game.CALCUDOKU || mayHaveOneAnswer.test(puzzle)) {
                sound.add(puzzle);
            }
        }
    }

    /** Two rows or two columns that no clue or given touches. Most wrong cuts have them, and need no search. */
    private static boolean hasLinesToSwap(Puzzle puzzle) {
        int size = puzzle.size();
        List<Integer> cells = new ArrayList<>();
        puzzle.clues().forEach(clue -> cells.addAll(clue.cells()));
        int rows = 0;
        int columns = 0;
        for (int cell = 0; cell < size * size; cell++) {
            if (puzzle.isGiven(cell) || cells.contains(cell)) {
                rows |= 1 << (cell / size);
                columns |= 1 << (cell % size);
            }
        }
        return Math.min(Integer.bitCount(rows), Integer.bitCount(columns)) < size - 1;
    }
}
