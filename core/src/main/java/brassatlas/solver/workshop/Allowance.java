package brassatlas.solver.workshop;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.solver.Answers;
import brassatlas.solver.Deduction;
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
        Answers answers = solver.answers(givens, clues, nodes);
        left -= (START_COST + answers.nodes()) * givens.cellCount();
        return answers;
    }

    /** Whether the techniques up to Expert leave a cell without candidates. */
    boolean refutes(Grid givens, List<Clue> clues) {
        left -= TECHNIQUES_COST * givens.cellCount();
        Deduction deduction = solver.deduceFromMedium(givens, clues);
        deduction.advance(Level.EXPERT);
        return deduction.isBroken();
    }
}
