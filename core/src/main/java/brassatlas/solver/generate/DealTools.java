package brassatlas.solver.generate;

import brassatlas.solver.Solver;

/** The tools of one deal, which every part of it shares. */
record DealTools(Dice dice, DealWork work, Grader grader) {
    static DealTools of(int seed, Solver solver, DealWork work) {
        return new DealTools(new Dice(seed), work, new Grader(solver, work));
    }

    /** An even draw from all Latin squares. */
    int[] drawSquare(int size) {
        work.countSquare(size * size);
        return LatinSquares.draw(size, dice);
    }
}
