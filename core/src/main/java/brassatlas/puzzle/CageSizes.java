package brassatlas.puzzle;

import brassatlas.api.Internal;

/** How large the cages of a dealt puzzle are. Pupil links store a constant's place, so add only at the end. */
@Internal
public enum CageSizes {
    /** Mostly two to four cells. */
    USUAL,
    /** The beginner's tier, an Easy Calcudoku: every cage has two cells, and so repeats no digit, among some givens. */
    PAIRS;

    /** What a puzzle of this level would have been dealt with. */
    public static CageSizes of(Puzzle puzzle, Level level) {
        boolean pairs = level == Level.EASY
                && puzzle.game() == Game.CALCUDOKU
                && puzzle.givens().filledCount() > 1;
        for (Cage cage : puzzle.cages()) {
            pairs &= cage.cells().size() == 2 && cage.operation() != Operation.HIDDEN;
        }
        return pairs ? PAIRS : USUAL;
    }
}
