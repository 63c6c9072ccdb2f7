package brassatlas.solver;

import brassatlas.proof.Measure;
import brassatlas.puzzle.Clue;
import org.jspecify.annotations.Nullable;

/** What a solve needs of a clue that the next solve with the same clue can share. */
final class ClueShape {
    private static final int SLOT_BITS = 5;

    final Clue clue;
    final int size;
    final int[] cells;

    /** The set of lines that its cells lie in. */
    final int lines;

    final Table table;

    /** Counts the changes that {@link #follow} has seen in its cells' candidates. */
    int version;

    private final int[] followed;
    private @Nullable TotalPart[] parts = {};

    ClueShape(Clue clue, int size, Tables tables) {
        this.clue = clue;
        this.size = size;
        cells = new int[clue.cells().size()];
        followed = new int[cells.length];
        int touched = 0;
        for (int place = 0; place < cells.length; place++) {
            cells[place] = clue.cells().get(place);
            touched |= Lines.of(size).through(cells[place]);
        }
        lines = touched;
        table = tables.of(clue, cells, size);
    }

    void follow(int[] candidates) {
        for (int place = 0; place < cells.length; place++) {
            if (followed[place] != candidates[cells[place]]) {
                followed[place] = candidates[cells[place]];
                version++;
            }
        }
    }

    /** The slot for its share of these lines' total. It may hold an older version, or the share of other lines. */
    TotalPart partFor(int lineSet, Measure measure) {
        parts = parts.length == 0 ? new TotalPart[2 << SLOT_BITS] : parts;
        int slot = 2 * ((lineSet * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS)) + (measure == Measure.SUM ? 0 : 1);
        TotalPart part = parts[slot];
        if (part == null) {
            part = new TotalPart(Math.min(table.count(), LineTotals.MAX_COMBINATIONS));
            parts[slot] = part;
        }
        return part;
    }
}
