package brassatlas.solver.generate;

import brassatlas.puzzle.Digits;

/**
 * How a rough puzzle compares with the level asked for.
 *
 * @param candidates each cell's digit set where the solver stopped
 * @param resistance how many cells stood open at each stall below the level, added up; it counts only where the rough puzzle is solved
 * @param cost the work that it was charged
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
record Grade(Fit fit, int[] candidates, int resistance, int cost) {
    enum Fit {
        TOO_EASY,
        EXACT,
        /** Too hard, or with several answers. */
        STALLED
    }

    /** How many wrong candidates are left. */
    int doubt() {
        int doubt = 0;
        for (int digits : candidates) {
            doubt += Digits.count(digits) - 1;
        }
        return doubt;
    }

    /** An unsolved cell of a stalled rough puzzle. */
    int openCell(SeededRandom random) {
        int[] weights = new int[candidates.length];
        for (int cell = 0; cell < weights.length; cell++) {
            weights[cell] = Digits.isSingle(candidates[cell]) ? 0 : 1;
        }
        return random.weighted(weights);
    }
}
