package brassatlas.solver.generate;

import brassatlas.puzzle.Level;
import brassatlas.solver.Answers;
import brassatlas.solver.Deduction;
import brassatlas.solver.Solver;
import java.util.List;

/** Asks the solver about rough puzzles, and charges for it. No steps are recorded. */
final class Grader {
    /** What the Expert rules cost for each cell that the five rules leave open. */
    private static final int EXPERT_COST = 16;

    /** A rough puzzle that needs more search than this would need too many trials to be a pleasure. */
    private static final int MASTER_NODES = 300;

    private static final int NODE_COST = 8;

    private static final List<Level> REPERTOIRES = List.of(Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT);

    private final Solver solver;
    private final DealWork work;

    Grader(Solver solver, DealWork work) {
        this.solver = solver;
        this.work = work;
    }

    /**
     * Trials are slow to find, so a rough puzzle counts as Master once the Expert rules stall and a search finds one answer.
     * The dealer makes sure.
     */
    Grade grade(RoughPuzzle rough, Level level) {
        work.spend(rough.givens().length);
        Deduction deduction = solver.deduce(rough.givensGrid(), rough.clues());
        int resistance = 0;
        for (Level repertoire : REPERTOIRES) {
            if (repertoire == Level.EXPERT) {
                work.spend(EXPERT_COST * deduction.openCellCount());
            }
            if (deduction.advance(repertoire) || repertoire == level) {
                break;
            }
            resistance += deduction.openCellCount();
        }
        Grade.Fit fit;
        if (deduction.isSolved()) {
            fit = deduction.level() == level ? Grade.Fit.EXACT : Grade.Fit.TOO_EASY;
        } else {
            fit = level == Level.MASTER && count(rough) == Answers.Count.ONE ? Grade.Fit.EXACT : Grade.Fit.STALLED;
        }
        return new Grade(fit, deduction.candidates(), resistance);
    }

    /** The same grade and charge, found sooner where the rough puzzle stalls, as the change to a stalled one mostly does. */
    Grade gradeLikelyStall(RoughPuzzle rough, Level level) {
        if (level == Level.MEDIUM || level == Level.HARD) {
            Deduction deduction = solver.deduceFromMedium(rough.givensGrid(), rough.clues());
            if (!deduction.advance(level)) {
                work.spend(rough.givens().length);
                return new Grade(Grade.Fit.STALLED, deduction.candidates(), 0);
            }
        }
        return grade(rough, level);
    }

    boolean solves(RoughPuzzle rough, Level level) {
        return grade(rough, level).fit() != Grade.Fit.STALLED;
    }

    Answers.Count count(RoughPuzzle rough) {
        Answers answers = solver.answers(rough.givensGrid(), rough.clues(), MASTER_NODES);
        work.spend(rough.givens().length + NODE_COST * answers.nodes());
        return answers.count();
    }
}
