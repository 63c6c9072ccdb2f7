package brassatlas.format;

import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Rows of cells as a spreadsheet holds them, in which the grids of a puzzle lie under or beside each other, among
 * margins and gaps. It finds each way to cut them out that leaves nothing over.
 */
final class Spreadsheet {
    /** Of rows and of columns. Three of the largest grids fit, with wide margins. */
    private static final int LONGEST_SIDE = 60;

    /** How far an empty grid is looked for from the next filled cell, past any gap or caption. */
    private static final int WIDEST_GAP = 4;

    /** Empty lines that may be missing from the grids' breadth. With more, two lines have no clue and could swap. */
    private static final int OVERHANG = 2;

    /**
     * @param rows those of each grid in turn
     * @param isInside whether the sheet has written every row and column of it
     */
    record Cut(List<GridRow> rows, boolean isInside) {}

    private final List<GridRow> rows;
    private final boolean sideBySide;
    private final boolean mayBeTrimmed;
    /** Along and then across. Words are no filling: they may stand in a margin or a gap, and are refused in a grid. */
    private final boolean[][] filled = new boolean[LONGEST_SIDE][LONGEST_SIDE];

    private int filledCount;
    /** How far the sheet runs in the direction in which one grid follows another. */
    private int length;

    private int breadth;
    private int firstAcross = LONGEST_SIDE;
    private int lastAcross;

    /** @param mayBeTrimmed whether rows and columns at the edges may have been left off because they were empty */
    Spreadsheet(List<GridRow> rows, boolean sideBySide, boolean mayBeTrimmed) {
        this.rows = rows;
        this.sideBySide = sideBySide;
        this.mayBeTrimmed = mayBeTrimmed;
        for (int row = 0; row < rows.size(); row++) {
            int width = rows.get(row).isCaption() ? 0 : rows.get(row).width();
            for (int column = 0; column < width; column++) {
                add(sideBySide ? column : row, sideBySide ? row : column, cell(row, column));
            }
        }
    }

    private void add(int along, int across, String cell) {
        length = Math.max(length, along + 1);
        breadth = Math.max(breadth, across + 1);
        if (Math.max(length, breadth) <= LONGEST_SIDE && !cell.isEmpty() && !GridRow.isProse(cell)) {
            filled[along][across] = true;
            filledCount++;
            firstAcross = Math.min(firstAcross, across);
            lastAcross = Math.max(lastAcross, across);
        }
    }

    void forEachCut(int size, Consumer<Cut> onCut) {
        int overhang = mayBeTrimmed ? OVERHANG : 0;
        if (filledCount == 0 || Math.max(length, breadth) > LONGEST_SIDE || size > breadth + overhang) {
            return;
        }
        // A program that saves only the range in use leaves off the first empty lines too, and no edge is then empty.
        boolean mayBeCropped = mayBeTrimmed
                && firstAcross == 0
                && lastAcross == breadth - 1
                && nextFilled(0) == 0
                && nextFilled(length - 1) == length - 1;
        List<List<Integer>> games =
                List.of(List.of(size, size), List.of(size, size, size - 1), List.of(size, size - 1));
        for (List<Integer> sides : games) {
            int least = Math.max(lastAcross + 1 - size, mayBeCropped ? -overhang : 0);
            for (int margin = least; margin <= Math.min(firstAcross, breadth + overhang - size); margin++) {
                new Cutter(sides, margin, onCut).place(List.of(), mayBeCropped ? -2 * size : 0, filledCount);
            }
        }
    }

    private final class Cutter {
        private final List<Integer> sides;
        private final int margin;
        private final Consumer<Cut> onCut;

        Cutter(List<Integer> sides, int margin, Consumer<Cut> onCut) {
            this.sides = sides;
            this.margin = margin;
            this.onCut = onCut;
        }

        void place(List<Integer> starts, int from, int cellsLeft) {
            if (starts.size() == sides.size()) {
                boolean isInside =
                        starts.get(0) >= 0 && from <= length && margin >= 0 && margin + sides.get(0) <= breadth;
                if (cellsLeft == 0 && (isInside || mayBeTrimmed)) {
                    onCut.accept(new Cut(cut(starts), isInside));
                }
                return;
            }
            int side = sides.get(starts.size());
            boolean namesCages = starts.size() == 1 && side == sides.get(0);
            int last = cellsLeft == 0 ? from + WIDEST_GAP : nextFilled(from);
            for (int start = Math.max(from, last - 2 * side - WIDEST_GAP); start <= last; start++) {
                int covered = countFilled(start, margin, side);
                if (!namesCages || 2 * covered > side * side) {
                    place(Lists.concat(starts, List.of(start)), start + side, cellsLeft - covered);
                }
            }
        }

        private List<GridRow> cut(List<Integer> starts) {
            List<GridRow> cut = new ArrayList<>();
            for (int grid = 0; grid < starts.size(); grid++) {
                int top = sideBySide ? margin : starts.get(grid);
                int left = sideBySide ? starts.get(grid) : margin;
                for (int row = top; row < top + sides.get(grid); row++) {
                    cut.add(part(row, left, sides.get(grid)));
                }
            }
            return cut;
        }
    }

    private GridRow part(int row, int left, int width) {
        GridRow whole = rows.get(Math.max(0, Math.min(row, rows.size() - 1)));
        List<String> cells = new ArrayList<>();
        for (int column = left; column < left + width && (mayBeTrimmed || column < whole.width()); column++) {
            cells.add(cell(row, column));
        }
        return new GridRow(whole.line(), cells);
    }

    /** The first line from this one on that has a filled cell; the sheet's length where none has. */
    private int nextFilled(int from) {
        for (int along = Math.max(from, 0); along < length; along++) {
            for (int across = firstAcross; across <= lastAcross; across++) {
                if (filled[along][across]) {
                    return along;
                }
            }
        }
        return length;
    }

    private int countFilled(int start, int margin, int side) {
        int count = 0;
        for (int along = Math.max(start, 0); along < Math.min(length, start + side); along++) {
            for (int across = Math.max(margin, 0); across < Math.min(breadth, margin + side); across++) {
                count += filled[along][across] ? 1 : 0;
            }
        }
        return count;
    }

    private String cell(int row, int column) {
        boolean isWritten = row >= 0
                && row < rows.size()
                && column >= 0
                && column < rows.get(row).width();
        return isWritten ? rows.get(row).cells().get(column) : "";
    }
}
