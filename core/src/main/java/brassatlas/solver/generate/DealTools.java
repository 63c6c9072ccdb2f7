package brassatlas.solver.generate;

import brassatlas.solver.Solver;
import java.util.function.Predicate;

/**
 * The tools of one deal, which every part of it shares.
 *
 * @param wanted cages are redrawn until they pass this as well as having the level
 */
record DealTools(SeededRandom random, DealWork work, Grader grader, Predicate<RoughPuzzle> wanted) {
    static DealTools of(int seed, Solver solver, DealWork work, Predicate<RoughPuzzle> wanted) {
        return new DealTools(new SeededRandom(seed), work, new Grader(solver, work), wanted);
    }

    /** An even draw from all Latin squares. */
    int[] drawSquare(int size) {
        work.countSquare(size * size);
        return LatinSquares.draw(size, random);
    }
}
