package brassatlas.solver;

/** The limits on work. Saved boards depend on them, so they may grow but never shrink. */
public final class Budgets {
    /** Digits that one exact search may assume. */
    public static final int SEARCH_NODES = 200_000;

    /** Combinations in one clue's table. A clue with more is enumerated once its candidates are few. */
    static final int COMBINATIONS = 200_000;

    /** A clue without a table is enumerated once its cells' candidate counts multiply to no more than this. */
    static final int FILLINGS = 4_096;

    /** Combinations that one search, or one solve by techniques, may look at. */
    static final int WORK = 400_000_000;

    /** Digits that the trials of one solve may assume. */
    static final int ASSUMPTIONS = 100_000;

    private Budgets() {}
}
