package brassatlas.generate;

/**
 * What one deal has done so far. The budget is counted, never timed, and owes nothing to what earlier deals left in the
 * solver's tables: a seed gives the same puzzle, or the same refusal, on every device.
 */
public final class Work {
    /** In units of about what it costs to solve one cell by the five rules. */
    static final int BUDGET = 3_000_000;

    private int units;
    private int squares;
    private int solves;

    Work() {}

    public int units() {
        return units;
    }

    /** How many Latin squares were drawn. */
    public int squares() {
        return squares;
    }

    /** How many sketches the solver was given. */
    public int solves() {
        return solves;
    }

    boolean isSpent() {
        return units >= BUDGET;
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
