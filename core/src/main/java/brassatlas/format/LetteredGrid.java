package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lines that may be the grid of a lettered puzzle, with those that stand before and after them.
 *
 * @param numbered whether numbers name cages too, and so are no givens
 */
record LetteredGrid(List<TypedLine> before, List<GridRow> rows, List<TypedLine> after, boolean numbered) {
    static final int LONGEST_NAME = 3;

    /** For those who run out of letters. None of these is a sign or a blank. */
    private static final String SYMBOLS = "$#@%&!^~";

    /** Past the largest size, so that such a grid is refused for its size and not passed over. */
    private static final int WIDEST = 30;

    /**
     * Every square block of lines that has a cage in it, the most cage-like first. A title or a bare clue can look
     * like a row, so only reading a block shows whether it is the grid.
     */
    static List<LetteredGrid> squares(List<TypedLine> lines, boolean numbered) {
        List<GridRow> rows = rowsOf(lines);
        List<LetteredGrid> squares = new ArrayList<>();
        for (int start = 0; start < rows.size(); start++) {
            int size = rows.get(start).width();
            int end = start;
            while (end < Math.min(rows.size(), start + size) && rows.get(end).width() == size) {
                end++;
            }
            if (size >= 2 && end == start + size && isLettered(rows.subList(start, end), numbered)) {
                squares.add(new LetteredGrid(
                        lines.subList(0, start), rows.subList(start, end), lines.subList(end, lines.size()), numbered));
            }
        }
        squares.sort((a, b) -> b.likeness() - a.likeness());
        return squares;
    }

    /** What is wrong with the block of lines that is nearest to being a grid; null where none is near. */
    static @Nullable Refusal misshapen(List<TypedLine> lines) {
        List<GridRow> best = List.of();
        List<GridRow> run = new ArrayList<>();
        for (GridRow row : rowsOf(lines)) {
            if (!Lists.all(row.cells(), LetteredGrid::isCell)
                    || row.width() < 2
                    || Label.parse(row.line().text().trim()) != null) {
                run = new ArrayList<>();
            } else if (!run.isEmpty() || !isTitle(row)) {
                run.add(row);
                best = joins(run, false) > joins(best, false) ? run : best;
            }
        }
        if (best.size() < 2 || joins(best, false) < 2 || !isLettered(best, false)) {
            return null;
        }
        int size = GridRow.usualWidth(best);
        for (GridRow row : best) {
            if (row.width() != size) {
                return row.line().refusal(Cause.ROW_WIDTH).counting(row.width(), size);
            }
        }
        return best.get(0).line().refusal(Cause.ROW_COUNT).counting(best.size(), size);
    }

    static boolean isName(String cell) {
        return isName(cell, false);
    }

    static boolean isName(String cell, boolean numbered) {
        return !cell.isEmpty()
                && cell.length() <= LONGEST_NAME
                && takeName(new Cursor(cell), numbered).equals(cell);
    }

    static String takeName(Cursor cursor, boolean numbered) {
        return numbered && Ascii.isDigit(cursor.peek())
                ? cursor.takeWhile(Ascii::isDigit)
                : cursor.takeWhile(c -> Ascii.isLetter(c) || SYMBOLS.indexOf(c) >= 0);
    }

    /** Whether the words are cells, or one word of cells run together. */
    static boolean isRow(List<String> words) {
        String first = words.get(0);
        if (words.size() == 1) {
            return first.length() >= Puzzle.MIN_SIZE
                    && new Cursor(first).takeWhile(Ascii::isLetterOrDigit).equals(first);
        }
        return words.size() >= Puzzle.MIN_SIZE && Lists.all(words, LetteredGrid::isCell);
    }

    static boolean isSameName(String name, String other) {
        return Ascii.lower(name).equals(Ascii.lower(other));
    }

    int size() {
        return rows.size();
    }

    String cell(int cell) {
        return rows.get(cell / size()).cells().get(cell % size());
    }

    /** The names as they are typed, in the order of their first cells. */
    List<String> names() {
        List<String> names = new ArrayList<>();
        for (int cell = 0; cell < size() * size(); cell++) {
            if (isName(cell(cell), numbered) && !names.contains(cell(cell))) {
                names.add(cell(cell));
            }
        }
        return names;
    }

    /** Refuses a neighbouring line that is one more row, which would otherwise be passed over as prose. */
    void requireNoFurtherRow() {
        List<TypedLine> neighbours = new ArrayList<>(before.subList(Math.max(0, before.size() - 1), before.size()));
        neighbours.addAll(after.subList(0, Math.min(1, after.size())));
        for (GridRow row : rowsOf(neighbours)) {
            List<String> unknown = new ArrayList<>(row.cells());
            boolean named = unknown.removeAll(names());
            unknown.removeIf(Ascii::isNumber);
            if (row.width() == size()
                    && named
                    && unknown.isEmpty()
                    && Label.parse(row.line().text().trim()) == null) {
                throw rows.get(0)
                        .line()
                        .refusal(Cause.ROW_COUNT)
                        .counting(size() + 1, size())
                        .raised();
            }
        }
    }

    /** Clues such as {@code A 6 x}, one under another, are a square of names and numbers too. */
    boolean isClues() {
        return Lists.all(rows, row -> isSameName(row.cells().get(row.width() - 1), "x"));
    }

    private int likeness() {
        return 2 * joins(rows, numbered) - names().size();
    }

    private static List<GridRow> rowsOf(List<TypedLine> lines) {
        List<GridRow> rows = new ArrayList<>();
        for (TypedLine line : lines) {
            List<String> cells = line.words();
            if (cells.size() == 1) {
                String together = cells.remove(0);
                for (int i = 0; i < Math.min(together.length(), WIDEST + 1); i++) {
                    cells.add(together.substring(i, i + 1));
                }
            }
            boolean isRow = cells.size() <= WIDEST
                    && !line.text().contains(":")
                    && !line.text().contains("=");
            rows.add(new GridRow(line, isRow ? cells : List.of()));
        }
        return rows;
    }

    /** A capitalised word, or a size line. */
    private static boolean isTitle(GridRow row) {
        String text = row.line().text().trim();
        return row.line().statedSize() != 0
                || (Ascii.isWord(text) && !Ascii.isLower(text.charAt(0)) && Ascii.isLower(text.charAt(1)));
    }

    static boolean isCell(String word) {
        return isName(word) || Ascii.isNumber(word);
    }

    /** Rows of seals have letters too, but only E and O. */
    private static boolean isLettered(List<GridRow> rows, boolean numbered) {
        boolean named = false;
        int strays = 0;
        for (GridRow row : rows) {
            strays += Lists.count(row.cells(), cell -> !isCell(cell));
            named |= Lists.any(
                    row.cells(), cell -> numbered ? Ascii.isNumber(cell) : isName(cell) && Label.parse(cell) == null);
        }
        return named && strays < rows.size() - 1 && joins(rows, numbered) > 0;
    }

    /** How many pairs of neighbouring cells have the same name. */
    private static int joins(List<GridRow> rows, boolean numbered) {
        int joins = 0;
        List<String> above = List.of();
        for (GridRow row : rows) {
            List<String> cells = row.cells();
            for (int i = 0; i < cells.size(); i++) {
                if (isName(cells.get(i), numbered)) {
                    joins += i > 0 && isSameName(cells.get(i), cells.get(i - 1)) ? 1 : 0;
                    joins += i < above.size() && isSameName(cells.get(i), above.get(i)) ? 1 : 0;
                }
            }
            above = cells;
        }
        return joins;
    }
}
