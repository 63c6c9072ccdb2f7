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
        for (CellGroups.Run run : groups.runs(count)) {
            if (Cells.count(run.inside(), board::isPlaced) < run.inside().length
                    && measure.appliesTo(board.values, board.size)) {
                int floor = 5 + 10 * count + (measure == Measure.SUM ? 0 : board.size);
                if (count == 1 || expert) {
                    scanners.add(
                            new PatternScanner(measure.technique(), floor, run.watched(), totals(run, measure, true)));
                }
                if (expert) {
                    scanners.add(new PatternScanner(
                            measure.technique(), floor + 20, run.watched(), totals(run, measure, false)));
                }
            }
        }
        return scanners;
    }

    private PatternScanner.Finder totals(CellGroups.Run run, Measure measure, boolean plain) {
        List<Line> lines = run.lines();
        int[] inside = run.inside();
        return (candidates, found) -> {
            List<Fillings> tables = new ArrayList<>(run.crossed().size());
            for (CellGroup group : run.crossed()) {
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
