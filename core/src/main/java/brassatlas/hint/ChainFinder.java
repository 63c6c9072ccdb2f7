package brassatlas.hint;

import brassatlas.engine.Hint;
import brassatlas.proof.Candidates;
import brassatlas.proof.Checker;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.solve.Deduction;
import brassatlas.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses what a hint concludes, from the givens and entries alone, and finds the steps to it. */
final class ChainFinder {
    /** Of the digits that fall at the same moment, this many are weighed against each other. */
    private static final int MAX_RIVALS = 8;

    /** A chain is long when it has more steps than this that the notes do not show, glances along a line aside. */
    private static final int LONG_CHAIN = 5;

    /** A hint removes one note, so a step that removes more than this many would be told again and again. */
    private static final int MAX_NOTES_AT_STOP = 2;

    /** What it costs to look along one more line for the digits that it has. */
    private static final int GLANCE_WEIGHT = 2;

    /** A trail, and a cell that it leaves with one candidate. */
    private record Lead(List<Step> trail, int cell, int digit) {
        Removal goal() {
            return new Removal(cell, ~Digits.of(digit));
        }
    }

    private final Puzzle puzzle;
    private final Grid digits;
    private final int[] start;
    private final Solver solver;
    private final Editor editor;

    /** The digits must all be right. */
    ChainFinder(Puzzle puzzle, Grid digits, Solver solver, Checker checker) {
        this.puzzle = puzzle;
        this.digits = digits;
        this.solver = solver;
        start = Candidates.of(digits);
        editor = new Editor(puzzle, checker);
    }

    /** The chain to the digit that is easiest to see, or to a note on the way where that is long. */
    Optional<Chain> find(Notes notes) {
        Lead best = null;
        List<Step> bestDraft = List.of();
        int bestWeight = Integer.MAX_VALUE;
        for (Lead lead : leads()) {
            List<Step> draft = editor.draft(lead.trail(), start, lead.goal(), bestWeight);
            int weight = weightOf(Sightings.regroup(draft, puzzle.size(), start));
            if (!draft.isEmpty() && weight < bestWeight) {
                best = lead;
                bestDraft = draft;
                bestWeight = weight;
            }
        }
        if (best == null) {
            return Optional.empty();
        }
        List<Step> steps = editor.polish(bestDraft, start, best.goal());
        Removal note = noteToStopAt(steps, notes);
        if (note == null) {
            return Optional.of(new Chain(steps, new Hint.Conclusion(Hint.Kind.ENTER_DIGIT, best.cell(), best.digit())));
        }
        return Optional.of(new Chain(
                editor.polish(editor.draft(steps, start, note, Integer.MAX_VALUE), start, note),
                new Hint.Conclusion(Hint.Kind.REMOVE_NOTE, note.cell(), Digits.lowest(note.digits()))));
    }

    /** Takes the easiest steps until a digit falls, and lists every digit that falls then or at one more glance. */
    private List<Lead> leads() {
        Deduction deduction = solver.deduce(digits, puzzle.clues());
        List<Lead> leads = new ArrayList<>();
        addLeads(List.of(), start, deduction.openSteps(Technique.ORIGINAL_COMBINATIONS), leads);
        List<Step> trail = new ArrayList<>();
        int[] candidates = start.clone();
        boolean fallen = false;
        while (!fallen) {
            List<Step> open = deduction.nextSteps(leads.isEmpty() ? Level.MASTER : Level.EASY);
            if (open.isEmpty()) {
                return leads;
            }
            fallen = addLeads(trail, candidates, open, leads);
            Trail.extend(trail, open, candidates);
        }
        addLeads(trail, candidates, deduction.openSteps(Technique.ONLY_PLACE), leads);
        return leads;
    }

    /** Adds a lead for each cell that the open steps leave with one candidate, and tells whether there is any. */
    private boolean addLeads(List<Step> trail, int[] candidates, List<Step> open, List<Lead> leads) {
        int[] after = candidates.clone();
        Trail.extend(new ArrayList<>(), open, after);
        List<Integer> fallen = new ArrayList<>();
        for (int cell = 0; cell < after.length; cell++) {
            if (Digits.isSingle(after[cell]) && after[cell] != candidates[cell]) {
                fallen.add(cell);
            }
        }
        fallen.sort((a, b) -> fullestLine(b) - fullestLine(a));
        for (int cell : fallen.subList(0, Math.min(fallen.size(), MAX_RIVALS))) {
            // Each step is cut down to this cell, so that none is robbed of it by a step that is not needed.
            int[] only = new int[after.length];
            only[cell] = candidates[cell];
            List<Step> extended = new ArrayList<>(trail);
            extended.addAll(Trail.restricted(open, only));
            leads.add(new Lead(extended, cell, Digits.lowest(after[cell])));
        }
        return !fallen.isEmpty();
    }

    /** How many digits stand in the fuller of the cell's two lines: a first guess at how easy it is. */
    private int fullestLine(int cell) {
        int size = puzzle.size();
        int inRow = 0;
        int inColumn = 0;
        for (int i = 0; i < size; i++) {
            inRow += digits.digit(cell / size * size + i) == 0 ? 0 : 1;
            inColumn += digits.digit(i * size + cell % size) == 0 ? 0 : 1;
        }
        return Math.max(inRow, inColumn);
    }

    private int weightOf(List<Step> steps) {
        int weight = 0;
        Line last = null;
        for (Step step : steps) {
            if (step.technique() == Technique.ONLY_CANDIDATE) {
                Line line = Sightings.line(step, puzzle.size());
                weight += line.equals(last) ? 0 : GLANCE_WEIGHT;
                last = line;
            } else {
                weight += step.technique().weight() + weightOf(step.consequences());
                last = null;
            }
        }
        return weight;
    }

    /** In a long chain, a note that a step beyond Medium removes: the last one within reach, or else the first. */
    private static @Nullable Removal noteToStopAt(List<Step> steps, Notes notes) {
        Removal stop = null;
        int unfolded = 0;
        for (Step step : steps.subList(0, steps.size() - 1)) {
            if (step.technique() == Technique.ONLY_CANDIDATE || notes.show(step)) {
                continue;
            }
            unfolded += 1 + step.consequences().size();
            List<Removal> noted = notes.removedBy(step);
            if (step.technique().level().compareTo(Level.HARD) >= 0
                    && !noted.isEmpty()
                    && noted.size() <= MAX_NOTES_AT_STOP
                    && (stop == null || unfolded <= LONG_CHAIN)) {
                stop = noted.get(0);
            }
        }
        return unfolded >= LONG_CHAIN ? stop : null;
    }
}
