package brassatlas.hint;

import brassatlas.proof.Candidates;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walks a trail backwards from a goal, and keeps only the removals that the goal rests on. A step rests on a removal
 * if the checker refuses the step once that candidate is put back.
 */
final class Slice {
    /** A step that is kept, with the earlier removals that it rests on. */
    private record Link(Step step, List<Removal> premises) {}

    private final Premises premises;
    private final List<Step> trail;
    private final int[] start;
    private final int[] candidates;
    private final int[] needed;
    private final @Nullable Link[] links;
    private final boolean[] told;
    private int weight;

    /**
     * Prepares to slice a trail in which every removal is new.
     *
     * @param goal removals that the trail makes
     */
    Slice(Premises premises, List<Step> trail, int[] start, Removal goal) {
        this.premises = premises;
        this.trail = trail;
        this.start = start;
        candidates = start.clone();
        for (Step step : trail) {
            step.applyTo(candidates);
        }
        needed = new int[start.length];
        needed[goal.cell()] = goal.digits() & start[goal.cell()];
        links = new Link[trail.size()];
        told = new boolean[trail.size()];
    }

    /** Walks the whole trail, unless the weight of the steps kept passes the limit first. */
    boolean cut(int weightLimit) {
        for (int index = trail.size() - 1; index >= 0 && weight <= weightLimit; index--) {
            visit(index);
        }
        return weight <= weightLimit;
    }

    /**
     * The steps kept, each told just after those that it rests on. What the digits in a line rule out is told last of
     * all, where it is first needed.
     */
    List<Step> story(Removal goal) {
        List<Step> story = new ArrayList<>();
        tellAll(List.of(goal), trail.size(), story);
        return story;
    }

    private void visit(int index) {
        Step step = trail.get(index);
        List<Removal> wanted = new ArrayList<>();
        for (Removal removal : step.removals()) {
            candidates[removal.cell()] |= removal.digits();
            if ((removal.digits() & needed[removal.cell()]) != Digits.NONE) {
                wanted.add(new Removal(removal.cell(), removal.digits() & needed[removal.cell()]));
            }
        }
        if (wanted.isEmpty()) {
            return;
        }
        Step kept = new Step(step.technique(), step.subject(), wanted);
        Link link = step.technique() == Technique.TRIAL ? trialLink(kept, index) : plainLink(kept, index);
        link.step().applyTo(needed);
        for (Removal premise : link.premises()) {
            needed[premise.cell()] |= premise.digits();
        }
        links[index] = link;
        weight += step.technique() == Technique.ONLY_CANDIDATE
                ? 0
                : step.technique().weight();
    }

    private Link plainLink(Step step, int index) {
        int[] supposed = candidates.clone();
        Step grown = step;
        for (int earlier = index - 1; earlier >= 0; earlier--) {
            if (overlaps(step, trail.get(earlier))) {
                grown = takeOver(grown, trail.get(earlier), supposed);
            }
        }
        return new Link(grown, premises.of(grown, trail.subList(0, index), supposed, needed));
    }

    /** Whether a step could say what an earlier one said, at no cost to the reader. */
    private static boolean overlaps(Step step, Step earlier) {
        return step.technique() == Technique.ONLY_PLACE
                || (isAboutCombinations(step)
                        && isAboutCombinations(earlier)
                        && step.subject().equals(earlier.subject()));
    }

    static boolean isAboutCombinations(Step step) {
        return step.technique() == Technique.ORIGINAL_COMBINATIONS
                || step.technique() == Technique.CURRENT_COMBINATIONS;
    }

    /** Lets the step make the earlier step's needed removals too, in the cells that it narrows anyway. */
    private Step takeOver(Step step, Step earlier, int[] supposed) {
        Step grown = step;
        for (Removal removal : earlier.removals()) {
            int cell = removal.cell();
            int digits = removal.digits() & needed[cell];
            if (digits != Digits.NONE && step.removedFrom(cell) != Digits.NONE) {
                int[] struck = Trail.struckBy(List.of(grown), supposed.length);
                struck[cell] |= digits;
                supposed[cell] |= digits;
                if (premises.follows(grown.removing(struck), supposed)) {
                    grown = grown.removing(struck);
                } else {
                    supposed[cell] &= ~digits;
                }
            }
        }
        return grown;
    }

    /** Slices the consequences as if they went on from the trail; what they still need is what the trial rests on. */
    private Link trialLink(Step step, int index) {
        int cell = step.subject().cell();
        int[] end = candidates.clone();
        List<Step> extended = new ArrayList<>(trail.subList(0, index));
        Step assumption = new Step(
                Technique.TRIAL,
                step.subject(),
                List.of(new Removal(cell, ~step.subject().digits())));
        Trail.extend(extended, List.of(assumption), end);
        int first = extended.size();
        Trail.extend(extended, trail.get(index).consequences(), end);

        Slice inner = new Slice(premises, extended, start, new Removal(Candidates.emptyCell(end), ~Digits.NONE));
        List<Step> consequences = new ArrayList<>();
        for (int i = extended.size() - 1; i >= first; i--) {
            inner.visit(i);
            Link link = inner.links[i];
            if (link != null) {
                consequences.add(0, link.step());
            }
        }
        inner.needed[cell] = Digits.NONE;
        weight += inner.weight;
        return new Link(
                new Step(Technique.TRIAL, step.subject(), step.removals(), consequences),
                step.removing(inner.needed).removals());
    }

    private void tellAll(List<Removal> removals, int before, List<Step> story) {
        int[] open = new int[start.length];
        for (Removal removal : removals) {
            open[removal.cell()] |= removal.digits();
        }
        List<Integer> sources = new ArrayList<>();
        List<Step> shares = new ArrayList<>();
        for (int index = before - 1; index >= 0; index--) {
            Link link = links[index];
            Step share = link == null ? null : link.step().within(open);
            if (share != null && !share.removals().isEmpty()) {
                share.applyTo(open);
                sources.add(0, index);
                shares.add(0, share);
            }
        }
        for (int index : sources) {
            Link link = Objects.requireNonNull(links[index]);
            if (!told[index]) {
                told[index] = true;
                tellAll(link.premises(), index, story);
                if (link.step().technique() != Technique.ONLY_CANDIDATE) {
                    story.add(link.step());
                }
            }
        }
        shares.removeIf(share -> share.technique() != Technique.ONLY_CANDIDATE);
        story.addAll(shares);
    }
}
