package brassatlas.hint;

import brassatlas.proof.Candidates;
import brassatlas.proof.Checker;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;

/** Turns a solver's trail into the short story that a teacher would tell about one goal. */
final class Editor {
    private final int size;
    private final List<Clue> clues;
    private final Checker checker;
    private final Premises premises;

    Editor(Puzzle puzzle, Checker checker) {
        this.checker = checker;
        size = puzzle.size();
        clues = puzzle.clues();
        premises = new Premises(puzzle, checker);
    }

    /** The steps that the goal rests on, in a natural order; empty where their weight passes the limit. */
    List<Step> draft(List<Step> trail, int[] start, Removal goal, int weightLimit) {
        Slice slice = new Slice(premises, trail, start, goal);
        return slice.cut(weightLimit) ? widened(slice.story(goal), start) : List.of();
    }

    /** The final form of a draft, in which no step can be spared. */
    List<Step> polish(List<Step> draft, int[] start, Removal goal) {
        // A widened step often says what a later one said, so a second cut finds more to spare.
        List<Step> recut = draft(draft, start, endOf(draft, start, goal), Integer.MAX_VALUE);
        Removal end = endOf(recut, start, goal);
        List<Step> steps = withoutSpareSteps(Sightings.regroup(recut, size, start), start, end);
        int[] candidates = start.clone();
        List<Step> polished = new ArrayList<>();
        boolean hasTrial = false;
        for (Step step : steps) {
            hasTrial |= step.technique() == Technique.TRIAL;
            polished.add(step.technique() == Technique.TRIAL ? polishTrial(step, candidates) : step);
            step.applyTo(candidates);
        }
        return hasTrial ? withoutSpareSteps(polished, start, end) : polished;
    }

    /** Within a trial any cell without candidates will do, and editing may bring another to light first. */
    private static Removal endOf(List<Step> steps, int[] start, Removal goal) {
        int[] candidates = start.clone();
        for (Step step : steps) {
            step.applyTo(candidates);
        }
        int empty = Candidates.emptyCell(candidates);
        return empty == Subject.NO_CELL ? goal : new Removal(empty, ~Digits.NONE);
    }

    /** The trial with only the consequences that its contradiction needs. */
    Step polishTrial(Step trial, int[] candidates) {
        int[] supposed = candidates.clone();
        supposed[trial.subject().cell()] = trial.subject().digits();
        int[] end = supposed.clone();
        List<Step> trail = new ArrayList<>();
        Trail.extend(trail, trial.consequences(), end);
        Removal goal = new Removal(Candidates.emptyCell(end), ~Digits.NONE);
        List<Step> consequences = polish(draft(trail, supposed, goal, Integer.MAX_VALUE), supposed, goal);
        return new Step(Technique.TRIAL, trial.subject(), trial.removals(), consequences);
    }

    /** Lets each step about a clue remove all that its sentence will say, and drops what is then said twice. */
    private List<Step> widened(List<Step> story, int[] start) {
        int[] candidates = start.clone();
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < story.size() && Candidates.emptyCell(candidates) == Subject.NO_CELL; i++) {
            Step step = story.get(i).within(candidates);
            if (!step.removals().isEmpty()) {
                Step told = Slice.isAboutCombinations(step)
                        ? widen(step, candidates, i == story.size() - 1)
                        : rounded(step, candidates);
                steps.add(told);
                told.applyTo(candidates);
            }
        }
        return steps;
    }

    /** Where a step's reason leaves a cell only a digit or two, it says so, however little of that is needed. */
    private Step rounded(Step step, int[] candidates) {
        if (step.technique() == Technique.ONLY_CANDIDATE || step.technique() == Technique.TRIAL) {
            return step;
        }
        int[] removable = checker.removable(step, candidates);
        int[] struck = Trail.struckBy(List.of(step), candidates.length);
        for (Removal removal : step.removals()) {
            int left = Digits.count(candidates[removal.cell()] & ~removable[removal.cell()]);
            if (left == 1 || left == 2) {
                struck[removal.cell()] = removable[removal.cell()];
            }
        }
        return step.removing(struck);
    }

    private Step widen(Step step, int[] candidates, boolean isLast) {
        Step original = new Step(Technique.ORIGINAL_COMBINATIONS, step.subject(), step.removals());
        Step easiest = checker.follows(original, candidates) ? original : step;
        Clue clue = clues.get(step.subject().clue());
        int openCells = 0;
        for (int cell : clue.cells()) {
            openCells += Digits.isSingle(candidates[cell]) ? 0 : 1;
        }
        boolean isOriginal = easiest.technique() == Technique.ORIGINAL_COMBINATIONS;
        int[] removable = checker.removable(easiest, candidates);
        int[] struck = Trail.struckBy(List.of(step), candidates.length);
        if (isOriginal
                && !isLast
                && (clue instanceof Cage || openCells == clue.cells().size())) {
            return easiest.removing(removable);
        }
        for (Removal removal : step.removals()) {
            int cell = removal.cell();
            if (clue instanceof Seal seal) {
                int partner = candidates[seal.opposite(cell)];
                int known = isOriginal && !Digits.isSingle(partner) ? Digits.upTo(size) : partner;
                struck[cell] |= removable[cell] & ~seal.partners(known, size);
            } else if (isOriginal || openCells <= 2) {
                struck[cell] = removable[cell];
            }
        }
        return easiest.removing(struck);
    }

    private List<Step> withoutSpareSteps(List<Step> steps, int[] start, Removal goal) {
        List<Step> kept = new ArrayList<>(steps);
        for (int index = kept.size() - 1; index >= 0; index--) {
            if (canSpare(kept, index, start, goal)) {
                kept.remove(index);
            }
        }
        return kept;
    }

    private boolean canSpare(List<Step> steps, int spared, int[] start, Removal goal) {
        Step left = steps.get(spared);
        if ((left.removedFrom(goal.cell()) & goal.digits()) != Digits.NONE) {
            return false;
        }
        int[] candidates = start.clone();
        for (int index = 0; index < steps.size(); index++) {
            Step step = steps.get(index);
            if (index > spared && touches(left, step) && !checker.follows(step, candidates)) {
                return false;
            }
            if (index != spared) {
                step.applyTo(candidates);
            }
        }
        return true;
    }

    private boolean touches(Step earlier, Step later) {
        if (later.technique() == Technique.TRIAL) {
            return true;
        }
        List<Integer> scope = Scope.of(later, size, clues);
        for (Removal removal : earlier.removals()) {
            if (scope.contains(removal.cell())) {
                return true;
            }
        }
        return false;
    }
}
