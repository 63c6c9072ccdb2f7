package brassatlas.hint;

import brassatlas.proof.Candidates;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs of Only one candidate, which a player takes in at a glance: "row 3 already has 2, 4 and 5". */
final class Sightings {
    private Sightings() {}

    /** Where the run that starts at {@code from} ends. Its digits all stand in {@code candidates} before it. */
    static int endOfRun(List<Step> steps, int from, int[] candidates) {
        int end = from;
        while (end < steps.size()
                && steps.get(end).technique() == Technique.ONLY_CANDIDATE
                && Digits.isSingle(candidates[steps.get(end).subject().cell()])) {
            end++;
        }
        return end;
    }

    /** Makes each run's removals from as few lines as it can, with one step for each digit seen in a line. */
    static List<Step> regroup(List<Step> steps, int size, int[] start) {
        int[] candidates = start.clone();
        List<Step> regrouped = new ArrayList<>();
        for (int index = 0; index < steps.size(); ) {
            int end = endOfRun(steps, index, candidates);
            List<Step> told =
                    end == index ? List.of(steps.get(end++)) : cover(steps.subList(index, end), size, candidates);
            for (Step step : told) {
                regrouped.add(step);
                step.applyTo(candidates);
            }
            index = end;
        }
        return regrouped;
    }

    /** The line in which a regrouped step sees its digit. */
    static Line line(Step step, int size) {
        int cell = step.subject().cell();
        return step.removals().get(0).cell() / size == cell / size ? Line.row(cell / size) : Line.column(cell % size);
    }

    /** Splits a run into what one sentence can say: the removals of one cell, or else those of one digit. */
    static List<List<Step>> split(List<Step> run, int size) {
        int cellCount = size * size;
        int previous = Subject.NO_CELL;
        int[] struck = Trail.struckBy(run, cellCount);
        List<int[]> byCell = new ArrayList<>();
        int digits = Digits.NONE;
        for (int cell = 0; cell < cellCount; cell++) {
            if (struck[cell] != Digits.NONE) {
                // Two cells of one line that lose the same digits are told together.
                boolean alike = previous != Subject.NO_CELL
                        && struck[previous] == struck[cell]
                        && Line.shared(size, previous, cell);
                if (!alike) {
                    byCell.add(new int[cellCount]);
                }
                byCell.get(byCell.size() - 1)[cell] = struck[cell];
                previous = alike ? Subject.NO_CELL : cell;
                digits |= struck[cell];
            }
        }
        List<int[]> byDigit = new ArrayList<>();
        for (int digit : Digits.list(digits)) {
            byDigit.add(new int[cellCount]);
            Arrays.fill(byDigit.get(byDigit.size() - 1), Digits.of(digit));
        }
        List<List<Step>> groups = new ArrayList<>();
        for (int[] filter : byDigit.size() < byCell.size() ? byDigit : byCell) {
            groups.add(Trail.restricted(run, filter));
        }
        return groups;
    }

    private static List<Step> cover(List<Step> run, int size, int[] candidates) {
        int[] open = Trail.struckBy(run, candidates.length);
        List<Step> steps = new ArrayList<>();
        for (List<Step> best = bestLine(open, size, candidates);
                !best.isEmpty();
                best = bestLine(open, size, candidates)) {
            for (Step step : best) {
                steps.add(step);
                step.applyTo(open);
            }
        }
        return steps;
    }

    /** The steps of the line whose digits make the most of the open removals. */
    private static List<Step> bestLine(int[] open, int size, int[] candidates) {
        List<Step> best = List.of();
        int bestCount = 0;
        for (Line line : Line.all(size)) {
            List<Integer> cells = line.cells(size);
            List<Integer> targets = Candidates.places(open, cells, ~Digits.NONE);
            List<Step> steps = new ArrayList<>();
            int count = 0;
            int seen = Digits.NONE;
            for (int source : targets.isEmpty() ? targets : cells) {
                int digit = Digits.isSingle(candidates[source]) ? candidates[source] & ~seen : Digits.NONE;
                List<Removal> removals = new ArrayList<>();
                for (int target : Candidates.places(open, targets, digit)) {
                    if (target != source) {
                        removals.add(new Removal(target, digit));
                    }
                }
                if (!removals.isEmpty()) {
                    steps.add(new Step(Technique.ONLY_CANDIDATE, Subject.ofCell(source, digit), removals));
                    count += removals.size();
                    seen |= digit;
                }
            }
            if (count > bestCount) {
                best = steps;
                bestCount = count;
            }
        }
        return best;
    }
}
