package brassatlas.solver.generate;

import brassatlas.puzzle.Recipe;
import brassatlas.solver.Solver;

/** The tools of one deal, which every part of it shares. */
record DealTools(SeededRandom random, DealWork work, Grader grader) {
    static DealTools of(int seed, Solver solver, Recipe recipe) {
        DealWork work = new DealWork(recipe);
        return new DealTools(new SeededRandom(seed), work, new Grader(solver, work));
    }

    /** An even draw from all Latin squares. */
    int[] drawSquare(int size) {
        work.spend(size * size);
        return LatinSquares.draw(size, random);
    }
}
