package brassatlas.solver.hint;

import brassatlas.proof.Measure;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.List;

/** Makes the scanners for the totals of neighbouring lines. */
record TotalScanners(StartingBoard board, CellGroups groups) {
    /** For every run of so many lines. Short of Expert, only a plain total of one line is looked for. */
    List<PatternScanner> scanners(Measure measure, int count, boolean expert) {
        List<PatternScanner> scanners = new ArrayList<>();
        for (Line first : Line.all(board.size)) {
            List<Line> lines = new ArrayList<>();
            int mask = 0;
            int[] inside = {};
            for (int i = 0; i < count && first.index() + count <= board.size; i++) {
                lines.add(new Line(first.axis(), first.index() + i));
                mask |= 1 << (first.index() + i + (first.axis() == Line.Axis.ROW ? 0 : board.size));
                inside = Cells.union(inside, Cells.of(lines.get(i), board.size));
            }
            boolean hasEmptyCell =
                    !Cells.where(inside, cell -> !board.isPlaced(cell)).isEmpty();
            List<CellGroup> crossed = new ArrayList<>();
            int[] watched = inside;
            for (CellGroup group : groups.clues) {
                if ((group.lines() & mask) != 0) {
                    crossed.add(group);
                    watched = Cells.union(watched, group.cells);
                }
            }
            if (hasEmptyCell && measure.appliesTo(board.values, board.size)) {
                int floor = 5 + 10 * count + (measure == Measure.SUM ? 0 : board.size);
                if (count == 1 || expert) {
                    scanners.add(new PatternScanner(
                            measure.technique(), floor, watched, totals(lines, measure, inside, crossed, true)));
                }
                if (expert) {
                    scanners.add(new PatternScanner(
                            measure.technique(), floor + 20, watched, totals(lines, measure, inside, crossed, false)));
                }
            }
        }
        return scanners;
    }

    private PatternScanner.Finder totals(
            List<Line> lines, Measure measure, int[] inside, List<CellGroup> crossed, boolean plain) {
        return (candidates, found) -> {
            List<Fillings> tables = new ArrayList<>();
            for (CellGroup group : crossed) {
                Fillings table = group.fillings(board, candidates, CellGroup.FEW_TRIES);
                if (table != null) {
                    tables.add(table);
                }
            }
            int total = lines.size() * measure.lineTotal(board.values, board.size);
            List<LinePart> parts = LinePart.cut(board, measure, inside, tables, candidates, 2);
            groups.work.spend(inside.length * (plain ? 40 : 120));
            LineTotal.find(board, new LineTotal.Band(lines, measure, total, parts), plain, candidates, found);
        };
    }
}
