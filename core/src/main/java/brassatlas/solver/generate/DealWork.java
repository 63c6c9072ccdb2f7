package brassatlas.solver.generate;

import brassatlas.puzzle.Recipe;

/**
 * What one deal has done so far. The budget is counted, never timed, and owes nothing to what earlier deals left in the
 * solver's tables: a seed gives the same puzzle, or the same refusal, on every device.
 */
public final class DealWork {
    /** In units of about what it costs to solve one cell by the five rules. */
    static final int BUDGET = 3_000_000;

    /** Larger boards and cages take more repairs. */
    private static final int WIDER_BUDGET = 3 * BUDGET;

    private final int budget;
    private int units;
    private int squares;
    private int solves;

    DealWork(int budget) {
        this.budget = budget;
    }

    static DealWork allowedFor(Recipe recipe) {
        return new DealWork(recipe.isWider() ? WIDER_BUDGET : BUDGET);
    }

    public int units() {
        return units;
    }

    /** How many Latin squares were drawn. */
    public int squares() {
        return squares;
    }

    /** How many rough puzzles the solver was given. */
    public int solves() {
        return solves;
    }

    boolean isSpent() {
        return units >= budget;
    }

    void spend(int amount) {
        units += amount;
    }

    void countSquare(int cost) {
        squares++;
        spend(cost);
    }

    void countSolve(int cost) {
        solves++;
        spend(cost);
    }
}
