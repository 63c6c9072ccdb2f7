package brassatlas.solver.generate;

import brassatlas.puzzle.Recipe;

/**
 * What one deal may still do. The budget is counted, never timed, and owes nothing to what earlier deals left in the
 * solver's tables: a seed gives the same puzzle, or the same refusal, on every device.
 */
final class DealWork {
    /** In units of about what it costs to solve one cell by the five rules. */
    private static final int BUDGET = 3_000_000;

    /** Larger boards and cages take more repairs. */
    private static final int WIDER_BUDGET = 3 * BUDGET;

    private int left;

    DealWork(Recipe recipe) {
        left = recipe.isWider() ? WIDER_BUDGET : BUDGET;
    }

    boolean isSpent() {
        return left <= 0;
    }

    void spend(int amount) {
        left -= amount;
    }
}
