package brassatlas.solver;

import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Level;
import java.util.ArrayList;
import java.util.List;

/**
 * Assumes one candidate, follows the lower rules to a contradiction, and removes it. Of the candidates that fail it
 * takes one: that which fails soonest, in a cell with few others.
 */
final class Trial implements Rule {
    /** Expert rules are followed only where the five rules refute nothing. */
    private static final List<Level> REPERTOIRES = List.of(Level.HARD, Level.EXPERT);

    private static final int NEVER = Integer.MAX_VALUE;

    private final Rule[] lowerRules;

    Trial(Rule[] lowerRules) {
        this.lowerRules = lowerRules;
    }

    @Override
    public Technique technique() {
        return Technique.TRIAL;
    }

    @Override
    public void scan(Position position, int since, FoundSteps found) {
        for (Level repertoire : REPERTOIRES) {
            if (new Trials(position, repertoire).strikeBest(found)) {
                return;
            }
        }
    }

    /** The trials of one position under one repertoire. */
    private final class Trials {
        private final Position position;
        private final Level repertoire;
        private final Deduction deduction;
        private final int[] start;

        Trials(Position position, Level repertoire) {
            this.position = position;
            this.repertoire = repertoire;
            deduction = new Deduction(position, lowerRules);
            start = position.newSnapshot();
            position.save(start);
        }

        boolean strikeBest(FoundSteps found) {
            int bestCell = Subject.NO_CELL;
            int bestDigit = Digits.NONE;
            int bestCost = NEVER;
            for (int count = 2; count <= position.size; count++) {
                int costPerRound = count - 1;
                for (int cell = 0; cell < position.candidates.length; cell++) {
                    int candidates = Digits.count(position.candidates[cell]) == count ? position.candidates[cell] : 0;
                    for (; candidates != Digits.NONE; candidates &= candidates - 1) {
                        int digit = candidates & -candidates;
                        int rounds = roundsToFail(cell, digit, (bestCost - 1) / costPerRound);
                        if (rounds != NEVER) {
                            bestCell = cell;
                            bestDigit = digit;
                            bestCost = rounds * costPerRound;
                        }
                    }
                }
            }
            if (bestCell == Subject.NO_CELL) {
                return false;
            }
            found.strike(bestCell, bestDigit);
            if (found.needsStep()) {
                found.addStep(technique(), Subject.ofCell(bestCell, bestDigit), consequences(bestCell, bestDigit));
            }
            return true;
        }

        private int roundsToFail(int cell, int digit, int limit) {
            if (limit == 0 || position.assumptions >= Budgets.ASSUMPTIONS) {
                return NEVER;
            }
            deduction.markStalled();
            position.assume(cell, digit);
            int rounds = 0;
            while (rounds < limit && deduction.playRound(repertoire)) {
                rounds++;
            }
            boolean failed = position.isBroken();
            position.restore(start);
            return failed ? rounds : NEVER;
        }

        /** Runs a failed trial again to write it down. That is free, so that recording never changes a level. */
        private List<Step> consequences(int cell, int digit) {
            int work = position.takeWork();
            deduction.markStalled();
            position.remove(cell, ~digit);
            int[] candidates = deduction.candidates();
            List<Step> steps = new ArrayList<>();
            for (List<Step> open = deduction.nextSteps(repertoire);
                    !open.isEmpty();
                    open = deduction.nextSteps(repertoire)) {
                Trail.extend(steps, open, candidates);
            }
            position.restore(start);
            position.takeWork();
            position.spend(work);
            return steps;
        }
    }
}
