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
        return charged(solve(rough, level, true));
    }

    /** The same fit and charge, found sooner where the rough puzzle stalls, as the change to a stalled one mostly does. */
    Grade gradeLikelyStall(RoughPuzzle rough, Level level) {
        Grade quick = solve(rough, level, level == Level.EASY);
        boolean isSure = quick.fit() == Grade.Fit.STALLED || (quick.fit() == Grade.Fit.EXACT && level != Level.MEDIUM);
        return isSure ? charged(quick) : grade(rough, level);
    }

    boolean solves(RoughPuzzle rough, Level level) {
        return charged(solve(rough, level, level == Level.EASY)).fit() != Grade.Fit.STALLED;
    }

    Answers.Count count(RoughPuzzle rough) {
        Answers answers = search(rough);
        work.spend(rough.givens().length + NODE_COST * answers.nodes());
        return answers.count();
    }

    private Grade charged(Grade grade) {
        work.spend(grade.cost());
        return grade;
    }

    /** Unless it starts from Easy, it cannot tell Easy from Medium, and its resistance is wrong. */
    private Grade solve(RoughPuzzle rough, Level level, boolean fromEasy) {
        Deduction deduction = solver.deduce(rough.givensGrid(), rough.clues());
        deduction.hurry();
        int cost = rough.givens().length;
        int resistance = 0;
        for (Level repertoire : REPERTOIRES) {
            if (repertoire == Level.EASY && !fromEasy) {
                continue;
            } else if (repertoire == Level.MEDIUM) {
                deduction.skipOriginalCombinations();
            } else if (repertoire == Level.EXPERT) {
                cost += EXPERT_COST * deduction.openCellCount();
            }
            if (deduction.advance(repertoire) || repertoire == level) {
                break;
            }
            resistance += deduction.openCellCount();
        }
        Grade.Fit fit = Grade.Fit.STALLED;
        if (deduction.isSolved()) {
            fit = deduction.level() == level ? Grade.Fit.EXACT : Grade.Fit.TOO_EASY;
        } else if (level == Level.MASTER) {
            Answers answers = search(rough);
            cost += rough.givens().length + NODE_COST * answers.nodes();
            fit = answers.count() == Answers.Count.ONE ? Grade.Fit.EXACT : Grade.Fit.STALLED;
        }
        return new Grade(fit, deduction.candidates(), resistance, cost);
    }

    private Answers search(RoughPuzzle rough) {
        return solver.answers(rough.givensGrid(), rough.clues(), MASTER_NODES);
    }
}
