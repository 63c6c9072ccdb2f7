package brassatlas.solver;

import brassatlas.puzzle.Digits;
import org.jspecify.annotations.Nullable;

/** Clues with too many combinations for a table. They say nothing until their cells have few candidates. */
final class LargeClues {
    private LargeClues() {}

    /** The combinations within {@code candidates}, or null while there may be too many. */
    static @Nullable Table tabulate(Position position, LiveClue clue, int[] candidates) {
        int fillings = 1;
        for (int cell : clue.cells) {
            fillings *= Digits.count(candidates[cell]);
            if (fillings > Budgets.FILLINGS) {
                return null;
            }
        }
        // Every digit tried is compared with the cells before it.
        position.spend((fillings + clue.cells.length) * clue.cells.length * clue.cells.length);
        Table table = Table.of(clue.shape.clue, position.size, candidates);
        return table.isComplete() ? table : null;
    }
}
