package brassatlas.solver.drill;

import brassatlas.proof.Candidates;
import brassatlas.proof.Checker;
import brassatlas.proof.Hint;
import brassatlas.proof.Step;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Deduction;
import brassatlas.solver.Solver;
import brassatlas.solver.hint.StepExplainer;
import java.util.ArrayList;
import java.util.List;

/**
 * A puzzle after some rounds of the solver, with every step of the easiest technique that is open there.
 *
 * @param candidates a digit set for each cell, reached by the {@code trail} of steps that the checker has accepted
 */
@SuppressWarnings("ArrayRecordComponent") // Positions are never compared.
record DrillPosition(Puzzle puzzle, int[] candidates, List<Step> trail, List<Step> open) {
    /** Throws {@link IllegalArgumentException} where the solve has no such round, or the checker refuses a step. */
    static DrillPosition at(Puzzle puzzle, int round, Solver solver) {
        Deduction deduction = solver.deduce(puzzle);
        int[] candidates = deduction.candidates();
        List<Step> trail = new ArrayList<>();
        List<Step> open = deduction.nextSteps(Level.MASTER);
        for (int played = 0; played < round && !open.isEmpty(); played++) {
            Trail.extend(trail, open, candidates);
            open = deduction.nextSteps(Level.MASTER);
        }
        Checker checker = Checker.of(puzzle);
        if (open.isEmpty()
                || !checker.replay(trail, Candidates.of(puzzle.givens()))
                || !Lists.all(open, step -> checker.follows(step, candidates))) {
            throw new IllegalArgumentException("No such position");
        }
        return new DrillPosition(puzzle, candidates, trail, open);
    }

    Technique technique() {
        return open.get(0).technique();
    }

    Grid digits() {
        return Candidates.settled(puzzle.size(), candidates);
    }

    List<Hint.Explanation> explain(List<Step> steps) {
        return Lists.map(
                StepExplainer.explain(puzzle, digits(), trail, steps, candidates),
                page -> page.folded() ? page : strikingOnlyCandidates(page));
    }

    /**
     * A hint starts from the digits alone, so it may strike what a drill's board has already lost. A player would take
     * that for a move, and could not make it.
     */
    private Hint.Explanation strikingOnlyCandidates(Hint.Explanation page) {
        List<Hint.Mark> marks = new ArrayList<>();
        for (Hint.Mark mark : page.marks()) {
            int removed = mark.removed() & candidates[mark.cell()];
            if ((mark.kept() | removed | mark.faint()) != Digits.NONE) {
                marks.add(new Hint.Mark(mark.cell(), mark.kept(), removed, mark.faint()));
            }
        }
        return new Hint.Explanation(
                page.technique(),
                page.track(),
                page.sentence(),
                page.cells(),
                page.lines(),
                marks,
                page.folded(),
                page.headline(),
                page.sum(),
                page.drawing(),
                page.facts(),
                page.progress());
    }
}
