package brassatlas.solver.generate;

import brassatlas.solver.Solver;

/** The tools of one deal, which every part of it shares. */
record Bench(Dice dice, DealWork work, Grader grader) {
    static Bench of(int seed, Solver solver, DealWork work) {
        return new Bench(new Dice(seed), work, new Grader(solver, work));
    }

    /** An even draw from all Latin squares. */
    int[] drawSquare(int size) {
        work.countSquare(size * size);
        return LatinSquares.draw(size, dice);
    }
}
