package brassatlas.hint;

import brassatlas.proof.Checker;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** Finds the fewest earlier removals that a step rests on, by putting candidates back while the checker agrees. */
final class Premises {
    private final Checker checker;
    private final int size;
    private final List<Clue> clues;

    Premises(Puzzle puzzle, Checker checker) {
        this.checker = checker;
        size = puzzle.size();
        clues = puzzle.clues();
    }

    boolean follows(Step step, int[] candidates) {
        return checker.follows(step, candidates);
    }

    /**
     * Later removals are given up first, since they have longer chains behind them, and those needed anyway last.
     *
     * @param candidates those before the step; they are changed
     */
    List<Removal> of(Step step, List<Step> earlier, int[] candidates, int[] needed) {
        int[] inScope = new int[candidates.length];
        for (int cell : Scope.of(step, size, clues)) {
            inScope[cell] = ~candidates[cell] & relevantDigits(step);
        }
        List<Removal> suspects = new ArrayList<>();
        List<Removal> free = new ArrayList<>();
        for (int index = earlier.size() - 1; index >= 0; index--) {
            for (Removal removal : earlier.get(index).removals()) {
                for (int rest = removal.digits() & inScope[removal.cell()]; rest != Digits.NONE; rest &= rest - 1) {
                    int digit = rest & -rest;
                    ((needed[removal.cell()] & digit) == Digits.NONE ? suspects : free)
                            .add(new Removal(removal.cell(), digit));
                }
            }
        }
        suspects.addAll(free);
        if (step.technique() == Technique.ONLY_CANDIDATE) {
            return suspects;
        }
        List<Removal> premises = new ArrayList<>();
        putBack(step, suspects, candidates, premises);
        return premises;
    }

    private static int relevantDigits(Step step) {
        boolean aboutOneDigit =
                step.technique() == Technique.ONLY_PLACE || step.technique() == Technique.CROSSING_LINES;
        return aboutOneDigit ? step.subject().digits() : ~Digits.NONE;
    }

    /** Most removals do not matter, so they go back by halves. */
    private void putBack(Step step, List<Removal> suspects, int[] candidates, List<Removal> premises) {
        if (suspects.isEmpty()) {
            return;
        }
        for (Removal suspect : suspects) {
            candidates[suspect.cell()] |= suspect.digits();
        }
        if (checker.follows(step, candidates)) {
            return;
        }
        for (Removal suspect : suspects) {
            candidates[suspect.cell()] &= ~suspect.digits();
        }
        if (suspects.size() == 1) {
            premises.add(suspects.get(0));
        } else {
            putBack(step, suspects.subList(0, suspects.size() / 2), candidates, premises);
            putBack(step, suspects.subList(suspects.size() / 2, suspects.size()), candidates, premises);
        }
    }
}
