package brassatlas.solver.hint;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns a search's chain into the short explanation that a teacher would tell. */
final class ChainPruner {
    /** A chain ends at this link, and in this cell. */
    record End(int index, int cell) {}

    /** Pruning takes the square of a chain's length, so a longer one keeps steps that it might have done without. */
    private static final int MAX_PRUNED = 80;

    private final StartingBoard board;
    private final HintWork work;

    ChainPruner(StartingBoard board, HintWork work) {
        this.board = board;
        this.work = work;
    }

    /** Where links that each remove all they can first leave a cell so few candidates; null where they never do. */
    static @Nullable End endOf(List<Link> links, int[] start, int left) {
        int[] candidates = start.clone();
        int[] struck = new int[start.length];
        for (int index = 0; index < links.size(); index++) {
            Link link = links.get(index);
            int[] scope = link.pattern.scope;
            apply(link, candidates, struck);
            End end = null;
            for (int i = 0; i < scope.length; i++) {
                boolean ends = struck[scope[i]] != Digits.NONE && Digits.count(candidates[scope[i]]) <= left;
                if (ends && (end == null || link.removed[i] != Digits.NONE)) {
                    end = new End(index, scope[i]);
                }
            }
            if (end != null) {
                return end;
            }
        }
        return null;
    }

    /** The links less all that can be spared, the dearest first; none where they come to no end. */
    List<Link> pruned(List<Link> links, int[] start, int left) {
        End whole = endOf(links, start, left);
        List<Link> kept = new ArrayList<>(links.subList(0, whole == null ? 0 : whole.index + 1));
        List<Link> spare = Lists.sorted(Lists.where(kept, link -> !link.noted), (a, b) -> b.weight - a.weight);
        for (Link link : spare.size() <= MAX_PRUNED && (left == 0 || work.allowsRivals()) ? spare : List.<Link>of()) {
            List<Link> fewer = new ArrayList<>(kept);
            End end = fewer.remove(link) ? endOf(fewer, start, left) : null;
            work.spend(300 * fewer.size());
            if (end != null) {
                kept = new ArrayList<>(fewer.subList(0, end.index + 1));
            }
        }
        return kept;
    }

    /**
     * The steps that remove the {@code wanted} candidates, each just after those that it rests on. What they take for
     * granted of {@code start} is left in {@code wanted}.
     */
    List<ChosenStep> chosenSteps(List<Link> links, int[] start, int[] wanted) {
        List<int[]> before = new ArrayList<>();
        int[] candidates = start.clone();
        int[] struck = new int[start.length];
        for (Link link : links) {
            before.add(candidates.clone());
            apply(link, candidates, struck);
        }
        // Of what is wanted, this much is wanted by steps that the player will read.
        int[] read = wanted.clone();
        List<ChosenStep> steps = new ArrayList<>();
        for (int index = links.size() - 1; index >= 0; index--) {
            int[] state = before.get(index);
            int[] needed = new int[start.length];
            boolean any = false;
            for (int cell = 0; cell < needed.length; cell++) {
                needed[cell] = wanted[cell] & state[cell] & ~candidates[cell];
                any |= needed[cell] != Digits.NONE;
            }
            if (any) {
                steps.add(0, choose(links.get(index).pattern, state, needed, wanted, read, steps.isEmpty()));
            }
            candidates = state;
        }
        List<ChosenStep> ordered = new ArrayList<>();
        for (int index = 0; index < steps.size(); index++) {
            if (!isPremise(steps, index)) {
                addAfterPremises(steps, index, ordered);
            }
        }
        return ordered;
    }

    /** Settles a step's part of what is wanted, and wants its premises instead. */
    private ChosenStep choose(Pattern pattern, int[] state, int[] needed, int[] wanted, int[] read, boolean isLast) {
        int[] premises;
        List<ChosenStep> consequences = List.of();
        if (pattern instanceof TrialPattern trial) {
            premises = new int[state.length];
            consequences = consequences(trial, state, premises);
        } else {
            premises = premises(pattern, state, needed, wanted);
            // It may remove more than it was the first to, and so spare earlier steps.
            int[] struck = pattern.struckBy(premises);
            for (int cell : pattern.scope) {
                needed[cell] |= struck[cell]
                        & premises[cell]
                        & wanted[cell]
                        & board.known[cell]
                        & pattern.explained(premises, needed, cell);
            }
        }
        boolean folded = !isLast;
        for (int cell = 0; cell < state.length; cell++) {
            folded &= (needed[cell] & read[cell] & ~board.unnoted[cell]) == Digits.NONE;
        }
        for (int cell = 0; cell < state.length; cell++) {
            int missing = board.placed[cell] & ~premises[cell];
            wanted[cell] = (wanted[cell] & ~needed[cell]) | missing;
            read[cell] = (read[cell] & ~needed[cell]) | (folded ? Digits.NONE : missing);
        }
        return new ChosenStep(pattern, premises, needed, folded, consequences);
    }

    private List<ChosenStep> consequences(TrialPattern trial, int[] state, int[] premises) {
        int[] supposed = trial.supposed(state);
        List<Link> links = pruned(trial.consequences, supposed, 0);
        int[] wanted = new int[state.length];
        int emptied = Objects.requireNonNull(endOf(links, supposed, 0)).cell;
        wanted[emptied] = board.placed[emptied];
        List<ChosenStep> chosenSteps = chosenSteps(links, supposed, wanted);
        wanted[trial.cell] = Digits.NONE;
        for (int cell = 0; cell < premises.length; cell++) {
            premises[cell] = board.placed[cell] & ~wanted[cell];
        }
        return chosenSteps;
    }

    /** Puts back what would need a step of its own, then what is only remembered, then what a line plainly has. */
    private int[] premises(Pattern pattern, int[] state, int[] needed, int[] wanted) {
        int[] struck = new int[state.length];
        Predicate<int[]> suffice = candidates -> {
            pattern.strikesAny(candidates, struck);
            work.spend(30 + 12 * pattern.scope.length);
            for (int cell : pattern.scope) {
                if ((needed[cell] & ~struck[cell]) != Digits.NONE) {
                    return false;
                }
            }
            return true;
        };
        int[] premises = board.placed.clone();
        if (suffice.test(premises) && !(pattern instanceof OnlyPlacePattern)) {
            return premises;
        }
        for (int cell : pattern.scope) {
            premises[cell] = state[cell];
        }
        putBack(pattern, premises, suffice, cell -> board.known[cell] & ~wanted[cell] & ~board.unnoted[cell], false);
        putBack(pattern, premises, suffice, cell -> board.known[cell] & ~board.unnoted[cell], false);
        int[] simpler = pattern.simplerPremises(premises, suffice);
        if (simpler != null && suffice.test(simpler)) {
            return simpler;
        }
        putBack(pattern, premises, suffice, cell -> board.sighted[cell], false);
        putBack(pattern, premises, suffice, cell -> board.placed[cell], false);
        return premises;
    }

    /** Puts back what it can of a tier of digits for each cell; with {@code singly}, even into a cell that has one. */
    static void putBack(
            Pattern pattern, int[] premises, Predicate<int[]> suffice, IntUnaryOperator tier, boolean singly) {
        List<Integer> cells =
                Cells.where(pattern.scope, cell -> (tier.applyAsInt(cell) & ~premises[cell]) != Digits.NONE);
        // A cell with one candidate is the easiest premise to hold in mind, so it is the last to go, and goes whole.
        cells.sort((a, b) -> Digits.count(premises[b]) - Digits.count(premises[a]));
        for (int cell : cells) {
            tryBack(premises, cell, tier.applyAsInt(cell), suffice);
        }
        for (int cell : cells) {
            int rest =
                    Digits.isSingle(premises[cell]) && !singly ? Digits.NONE : tier.applyAsInt(cell) & ~premises[cell];
            for (; rest != Digits.NONE; rest &= rest - 1) {
                tryBack(premises, cell, rest & -rest, suffice);
            }
        }
    }

    private static void tryBack(int[] premises, int cell, int digits, Predicate<int[]> suffice) {
        int before = premises[cell];
        premises[cell] |= digits;
        if (!suffice.test(premises)) {
            premises[cell] = before;
        }
    }

    private static boolean isPremise(List<ChosenStep> steps, int index) {
        return Lists.any(steps.subList(index + 1, steps.size()), later -> later.restsOn(steps.get(index)));
    }

    private static void addAfterPremises(List<ChosenStep> steps, int index, List<ChosenStep> ordered) {
        ChosenStep step = steps.get(index);
        if (Lists.any(ordered, placed -> placed.needed() == step.needed())) {
            return;
        }
        for (int earlier = 0; earlier < index; earlier++) {
            if (step.restsOn(steps.get(earlier))) {
                addAfterPremises(steps, earlier, ordered);
            }
        }
        ordered.add(step);
    }

    /** A link that is there for the notes' sake removes no more than they show. */
    private static void apply(Link link, int[] candidates, int[] struck) {
        link.pattern.strikesAny(candidates, struck);
        for (int cell : link.pattern.scope) {
            struck[cell] &= link.noted ? link.pattern.board.unnoted[cell] : struck[cell];
            candidates[cell] &= ~struck[cell];
        }
    }
}
