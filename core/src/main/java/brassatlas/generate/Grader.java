package brassatlas.generate;

import brassatlas.puzzle.Level;
import brassatlas.solve.Answers;
import brassatlas.solve.Attempt;
import brassatlas.solve.Solver;

/** Asks the solver about drafts, and charges for it. No steps are recorded. */
final class Grader {
    /** How many times the cost of the five rules it is to go on with the Expert ones. */
    private static final int EXPERT_COST = 6;

    /** A draft that needs more search than this would need too many trials to be a pleasure. */
    private static final int MASTER_NODES = 300;

    private static final int NODE_COST = 8;

    private final Solver solver;
    private final Work work;

    Grader(Solver solver, Work work) {
        this.solver = solver;
        this.work = work;
    }

    /**
     * Trials are slow to find, so a draft counts as Master once the Expert rules stall and a search finds one answer.
     * The dealer makes sure.
     */
    Grade grade(Draft draft, Level level) {
        work.countSolve(draft.givens().length);
        Attempt attempt = solver.attempt(draft.givensGrid(), draft.clues());
        boolean solved = attempt.advance(level.compareTo(Level.HARD) < 0 ? level : Level.HARD);
        if (!solved && level.compareTo(Level.HARD) > 0) {
            work.spend(EXPERT_COST * draft.givens().length);
            solved = attempt.advance(Level.EXPERT);
        }
        Grade.Fit fit;
        if (solved) {
            fit = attempt.level() == level ? Grade.Fit.EXACT : Grade.Fit.TOO_EASY;
        } else {
            fit = level == Level.MASTER && count(draft) == Answers.Count.ONE ? Grade.Fit.EXACT : Grade.Fit.STALLED;
        }
        return new Grade(fit, attempt.candidates());
    }

    boolean solves(Draft draft, Level level) {
        return grade(draft, level).fit() != Grade.Fit.STALLED;
    }

    Answers.Count count(Draft draft) {
        Answers answers = solver.answers(draft.givensGrid(), draft.clues(), MASTER_NODES);
        work.spend(draft.givens().length + NODE_COST * answers.nodes());
        return answers.count();
    }
}
