package brassatlas.format;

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

    private static final int WIDEST_GAP = 4;

    /**
     * @param rows those of each grid in turn
     * @param fillsSheet whether it leaves no margin, and even gaps of one row at most
     */
    record Cut(List<GridRow> rows, boolean fillsSheet) {}

    private final List<GridRow> rows;
    /** A caption may stand in a margin or a gap. Inside a grid, its words are refused. */
    private final boolean[] prose;

    private final boolean sideBySide;
    private final boolean mayBeTrimmed;
    /** How far the sheet runs in the direction in which one grid follows another. */
    private final int length;

    private final int breadth;
    private final int filled;

    /** @param mayBeTrimmed whether a row may have lost its last cells because they were empty */
    Spreadsheet(List<GridRow> rows, boolean sideBySide, boolean mayBeTrimmed) {
        this.rows = rows;
        this.sideBySide = sideBySide;
        this.mayBeTrimmed = mayBeTrimmed;
        int width = 0;
        prose = new boolean[rows.size()];
        for (int row = 0; row < prose.length; row++) {
            prose[row] = isCaption(rows.get(row));
            width = Math.max(width, prose[row] ? 0 : rows.get(row).width());
        }
        length = sideBySide ? width : rows.size();
        breadth = sideBySide ? rows.size() : width;
        filled = countFilled(0, 0, LONGEST_SIDE);
    }

    /** @param overhang how many empty rows or columns may be missing at the sheet's far edges */
    void forEachCut(int size, int overhang, Consumer<Cut> onCut) {
        if (filled == 0 || Math.max(length, breadth) > LONGEST_SIDE) {
            return;
        }
        List<List<Integer>> games =
                List.of(List.of(size, size), List.of(size, size, size - 1), List.of(size, size - 1));
        for (List<Integer> sides : games) {
            for (int margin = 0; margin + size <= breadth + overhang; margin++) {
                new Cutter(sides, margin, overhang, onCut).place(List.of(), 0, filled);
            }
        }
    }

    private final class Cutter {
        private final List<Integer> sides;
        private final int margin;
        private final int overhang;
        private final Consumer<Cut> onCut;

        Cutter(List<Integer> sides, int margin, int overhang, Consumer<Cut> onCut) {
            this.sides = sides;
            this.margin = margin;
            this.overhang = overhang;
            this.onCut = onCut;
        }

        void place(List<Integer> starts, int from, int cellsLeft) {
            if (starts.size() == sides.size()) {
                if (cellsLeft == 0) {
                    boolean reachesEdges = starts.get(0) == 0 && from == length && sides.get(0) == breadth;
                    onCut.accept(new Cut(cut(starts), reachesEdges && hasEvenGaps(starts)));
                }
                return;
            }
            int side = sides.get(starts.size());
            boolean namesCages = starts.size() == 1 && side == sides.get(0);
            int last = Math.min(length + overhang - side, starts.isEmpty() ? length : from + WIDEST_GAP);
            for (int start = from; start <= last && (start == from || isEmptyAcross(start - 1)); start++) {
                int covered = countFilled(start, margin, side);
                if (!namesCages || 2 * covered > side * side) {
                    List<Integer> more = new ArrayList<>(starts);
                    more.add(start);
                    place(more, start + side, cellsLeft - covered);
                }
            }
        }

        private boolean hasEvenGaps(List<Integer> starts) {
            int size = sides.get(0);
            int gap = gapBetween(starts.get(0) + size, starts.get(1));
            return gap <= 1 && (starts.size() == 2 || gap == gapBetween(starts.get(1) + size, starts.get(2)));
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

    private static boolean isCaption(GridRow row) {
        return row.line().isProse()
                && !String.join("", row.cells().subList(0, Math.min(2, row.width())))
                        .isEmpty();
    }

    private GridRow part(int row, int left, int width) {
        GridRow whole = rows.get(Math.min(row, rows.size() - 1));
        List<String> cells = new ArrayList<>();
        for (int column = left; column < left + width && (mayBeTrimmed || column < whole.width()); column++) {
            cells.add(cell(row, column));
        }
        return new GridRow(whole.line(), cells);
    }

    private int gapBetween(int from, int to) {
        int count = 0;
        for (int along = from; along < to; along++) {
            count += sideBySide || !prose[along] ? 1 : 0;
        }
        return count;
    }

    private boolean isEmptyAcross(int along) {
        for (int across = 0; across < breadth && along < length; across++) {
            if (isFilled(along, across)) {
                return false;
            }
        }
        return true;
    }

    private int countFilled(int start, int margin, int side) {
        int count = 0;
        for (int along = start; along < Math.min(length, start + side); along++) {
            for (int across = margin; across < Math.min(breadth, margin + side); across++) {
                count += isFilled(along, across) ? 1 : 0;
            }
        }
        return count;
    }

    private boolean isFilled(int along, int across) {
        int row = sideBySide ? across : along;
        return !prose[row] && !cell(row, sideBySide ? along : across).isEmpty();
    }

    private String cell(int row, int column) {
        return row < rows.size() && column < rows.get(row).width()
                ? rows.get(row).cells().get(column)
                : "";
    }
}
