package brassatlas.solver.hint;

import brassatlas.proof.Measure;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.List;

/** Makes the lookouts for the totals of neighbouring lines. */
record Bands(StartingPoint ground, CellGroups pieces) {
    /** For every run of so many lines. Short of Expert, only a plain total of one line is looked for. */
    List<Lookout> lookouts(Measure measure, int count, boolean expert) {
        List<Lookout> lookouts = new ArrayList<>();
        for (Line first : Line.all(ground.size)) {
            List<Line> lines = new ArrayList<>();
            int mask = 0;
            int[] inside = {};
            for (int i = 0; i < count && first.index() + count <= ground.size; i++) {
                lines.add(new Line(first.axis(), first.index() + i));
                mask |= 1 << (first.index() + i + (first.axis() == Line.Axis.ROW ? 0 : ground.size));
                inside = Cells.union(inside, Cells.of(lines.get(i), ground.size));
            }
            boolean hasEmptyCell =
                    !Cells.where(inside, cell -> !ground.isPlaced(cell)).isEmpty();
            List<CellGroup> crossed = new ArrayList<>();
            int[] watched = inside;
            for (CellGroup piece : pieces.clues) {
                if ((piece.lines() & mask) != 0) {
                    crossed.add(piece);
                    watched = Cells.union(watched, piece.cells);
                }
            }
            if (hasEmptyCell && measure.appliesTo(ground.values, ground.size)) {
                int floor = 5 + 10 * count + (measure == Measure.SUM ? 0 : ground.size);
                if (count == 1 || expert) {
                    lookouts.add(new Lookout(
                            measure.technique(), floor, watched, totals(lines, measure, inside, crossed, true)));
                }
                if (expert) {
                    lookouts.add(new Lookout(
                            measure.technique(), floor + 20, watched, totals(lines, measure, inside, crossed, false)));
                }
            }
        }
        return lookouts;
    }

    private Lookout.Finder totals(
            List<Line> lines, Measure measure, int[] inside, List<CellGroup> crossed, boolean plain) {
        return (candidates, found) -> {
            List<Fillings> tables = new ArrayList<>();
            for (CellGroup piece : crossed) {
                Fillings table = piece.fillings(ground, candidates, CellGroup.FEW_TRIES);
                if (table != null) {
                    tables.add(table);
                }
            }
            int total = lines.size() * measure.lineTotal(ground.values, ground.size);
            List<Share> shares = Share.cut(ground, measure, inside, tables, candidates, 2);
            pieces.work.spend(inside.length * (plain ? 40 : 120));
            LineTotal.find(ground, new LineTotal.Band(lines, measure, total, shares), plain, candidates, found);
        };
    }
}
