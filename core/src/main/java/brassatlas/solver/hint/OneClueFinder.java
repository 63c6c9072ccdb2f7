package brassatlas.solver.hint;

import brassatlas.proof.Subject;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Operation;
import java.util.List;
import java.util.function.Consumer;

/**
 * Finds the patterns that need only one clue.
 *
 * @param original whether they may lean on placed digits alone, as on an Easy board
 */
record OneClueFinder(StartingPoint ground, boolean original) {
    /** What the clue rules out as a whole. */
    void find(Fillings table, int[] candidates, Consumer<Pattern> found) {
        if (Misfit.suits(table.piece)) {
            found.accept(new Misfit(ground, table, original));
        }
        if (!table.piece.isOneSum()) {
            return;
        }
        List<Integer> open = Cells.where(table.cells, cell -> !Digits.isSingle(candidates[cell]));
        if (open.size() == 2) {
            found.accept(new Partner(ground, table, open.get(0), open.get(1), original));
            found.accept(new Partner(ground, table, open.get(1), open.get(0), original));
        } else if (open.size() < 2) {
            for (int cell : open.isEmpty() ? Cells.where(table.cells, cell -> !ground.isPlaced(cell)) : open) {
                found.accept(new Partner(ground, table, cell, Subject.NO_CELL, original));
            }
            return;
        }
        int ways = table.wayCount(candidates);
        if (ways <= Fillings.MAX_WAYS && table.piece.clue.operation().hasTarget()) {
            found.accept(new FewWays(ground, table, Math.max(1, ways), open.size() > 2, original));
            if (ways < CluePattern.FEW_WAYS) {
                found.accept(new FewWays(ground, table, CluePattern.FEW_WAYS, open.size() > 2, original));
            }
        }
    }

    /** What it rules out of each cell in turn. */
    void findByCell(Fillings table, int[] candidates, Consumer<Pattern> found) {
        int[] used = table.used(original ? ground.placed : candidates);
        for (int place = 0; place < used.length; place++) {
            int cell = table.cells[place];
            int unused = ground.isPlaced(cell) ? Digits.NONE : candidates[cell] & ~used[place];
            if (unused != Digits.NONE && table.piece.clue.operation() == Operation.ADD) {
                found.accept(new Bound(ground, table, cell, true, original));
                found.accept(new Bound(ground, table, cell, false, original));
            }
            for (; unused != Digits.NONE; unused &= unused - 1) {
                found.accept(new Leftover(ground, table, cell, unused & -unused, original));
            }
        }
    }
}
