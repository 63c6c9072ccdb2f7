package brassatlas.puzzle;

/** How large the cages of a dealt puzzle are. Pupil links store a constant's place, so add only at the end. */
public enum CageSizes {
    /** Mostly two to four cells. */
    USUAL,
    /** The beginner's tier, an Easy Calcudoku: every cage has two cells, and so repeats no digit, among some givens. */
    PAIRS,
    /** Several cages have five to seven cells. */
    LARGE;

    /** The fewest cells of a large cage. */
    public static final int LARGE_CAGE = 5;

    /** What a puzzle of this level would have been dealt with. */
    public static CageSizes of(Puzzle puzzle, Level level) {
        boolean pairs = level == Level.EASY
                && puzzle.game() == Game.CALCUDOKU
                && puzzle.givens().filledCount() > 1;
        boolean large = false;
        for (Cage cage : puzzle.cages()) {
            large |= cage.cells().size() >= LARGE_CAGE;
            pairs &= cage.cells().size() == 2 && cage.operation() != Operation.HIDDEN;
        }
        return pairs ? PAIRS : large && puzzle.game() == Game.CALCUDOKU ? LARGE : USUAL;
    }
}
