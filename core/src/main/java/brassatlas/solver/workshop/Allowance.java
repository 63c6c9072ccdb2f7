package brassatlas.solver.workshop;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.solver.Answers;
import brassatlas.solver.Solver;
import java.util.List;

/** One counted budget for a run of many solves. A unit is one cell of the grid, for one digit that a search assumes. */
final class Allowance {
    /** What a search costs before it assumes anything, and what the techniques cost, in assumed digits. */
    private static final int START_COST = 5;

    private static final int TECHNIQUES_COST = 50;

    private final Solver solver;
    private int left;

    Allowance(Solver solver, int units) {
        this.solver = solver;
        left = units;
    }

    boolean isSpent() {
        return left <= 0;
    }

    Answers search(Grid givens, List<Clue> clues, int nodes) {
        return charged(solver.answers(givens, clues, nodes), START_COST, givens);
    }

    Answers searchAfterTechniques(Grid givens, List<Clue> clues, int nodes) {
        return charged(solver.answersAfterTechniques(givens, clues, nodes), TECHNIQUES_COST, givens);
    }

    private Answers charged(Answers answers, int start, Grid givens) {
        left -= (start + answers.nodes()) * givens.cellCount();
        return answers;
    }
}
