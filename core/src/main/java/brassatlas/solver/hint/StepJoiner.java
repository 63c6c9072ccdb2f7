package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Hint;
import brassatlas.proof.Limit;
import brassatlas.proof.Outcome;
import brassatlas.proof.Reasoning;
import brassatlas.proof.Removal;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Joins steps that a player takes in at one look. */
final class StepJoiner {
    /** One picture pencils in at most this many clues. */
    private static final int MAX_CLUES = 3;

    /** A clue with more ways than this has a step of its own. */
    private static final int MAX_WAYS = 2;

    private StepJoiner() {}

    /** Joins what clues allow by themselves, and a reason that is given twice running. The last step stays as it is. */
    static List<HintStep> joined(List<HintStep> steps) {
        List<HintStep> joined = new ArrayList<>();
        int pencilled = -1;
        for (int i = 0; i < steps.size(); i++) {
            HintStep step = steps.get(i);
            boolean mayJoin = i < steps.size() - 1 && !step.folded();
            HintStep last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (mayJoin
                    && isPlain(step)
                    && pencilled >= 0
                    && clues(joined.get(pencilled)).size() < MAX_CLUES) {
                joined.set(pencilled, pencil(joined.get(pencilled), step));
            } else if (mayJoin && last != null && !last.folded() && repeats(last, step)) {
                joined.set(joined.size() - 1, again(last, step));
            } else {
                pencilled = mayJoin && isPlain(step) ? joined.size() : step.supposition() != null ? -1 : pencilled;
                joined.add(step);
            }
        }
        return joined;
    }

    /** Such a step rests on nothing, so it can be told sooner. */
    private static boolean isPlain(HintStep step) {
        Argument argument = step.reasoning().argument();
        return step.supposition() == null
                && step.picture().relies().isEmpty()
                && step.reasoning().outcome() instanceof Outcome.Said
                && (argument instanceof Argument.Parity
                        || (argument instanceof Argument.Ways ways
                                && ways.limit() instanceof Limit.None
                                && !ways.ofRest()
                                && ways.ways().size() <= MAX_WAYS));
    }

    private static List<Argument> clues(HintStep step) {
        Argument argument = step.reasoning().argument();
        return argument instanceof Argument.Pencil pencil ? pencil.clues() : List.of(argument);
    }

    private static HintStep pencil(HintStep first, HintStep second) {
        List<Argument> clues = both(clues(first), clues(second));
        return join(first, second, new Reasoning(new Argument.Pencil(clues), List.of(), new Outcome.Said()));
    }

    private static boolean repeats(HintStep first, HintStep second) {
        Outcome one = first.reasoning().outcome();
        Outcome two = second.reasoning().outcome();
        return first.reasoning().argument().equals(second.reasoning().argument())
                && !(first.reasoning().argument() instanceof Argument.Total)
                && ((one instanceof Outcome.Said && two instanceof Outcome.Said)
                        || (one instanceof Outcome.Lose && two instanceof Outcome.Lose));
    }

    private static HintStep again(HintStep first, HintStep second) {
        Outcome outcome = first.reasoning().outcome();
        if (outcome instanceof Outcome.Lose one && second.reasoning().outcome() instanceof Outcome.Lose two) {
            List<Integer> cells = both(one.cells(), two.cells());
            List<Integer> values = both(one.values(), two.values());
            Collections.sort(values);
            outcome = one.values().equals(two.values())
                    ? new Outcome.Lose(cells, values)
                    : new Outcome.Struck(cells, values);
        }
        // A bound's sum colours the cells beside one target, and there are now two.
        Argument argument = first.reasoning().argument();
        return join(
                first,
                second,
                new Reasoning(
                        argument,
                        argument instanceof Argument.Bound
                                ? List.of()
                                : first.reasoning().sum(),
                        outcome));
    }

    private static HintStep join(HintStep first, HintStep second, Reasoning reasoning) {
        HintStep.Picture one = first.picture();
        HintStep.Picture two = second.picture();
        List<Hint.Mark> marks = new ArrayList<>(one.marks());
        for (Hint.Mark later : two.marks()) {
            Hint.Mark earlier = new Hint.Mark(later.cell(), Digits.NONE, Digits.NONE, Digits.NONE);
            for (Hint.Mark mark : one.marks()) {
                earlier = mark.cell() == later.cell() ? mark : earlier;
            }
            marks.remove(earlier);
            int removed = earlier.removed() | later.removed();
            int kept = ~removed
                    & (earlier.kept() == Digits.NONE || later.kept() == Digits.NONE
                            ? earlier.kept() | later.kept()
                            : earlier.kept() & later.kept());
            removed |= (earlier.kept() | later.kept()) & ~kept;
            marks.add(new Hint.Mark(later.cell(), kept, removed, (earlier.faint() | later.faint()) & ~removed));
        }
        List<Removal> relies = new ArrayList<>(one.relies());
        two.relies()
                .forEach(gone -> relies.add(new Removal(gone.cell(), gone.digits() & ~first.removedFrom(gone.cell()))));
        return new HintStep(
                first.technique().compareTo(second.technique()) > 0 ? first.technique() : second.technique(),
                first.track(),
                first.clues(),
                reasoning,
                new HintStep.Picture(
                        both(one.cells(), two.cells()),
                        both(one.named(), two.named()),
                        both(one.lines(), two.lines()),
                        marks,
                        one.sides(),
                        both(one.witnesses(), two.witnesses()),
                        two.ghosts(),
                        relies),
                first.supposition(),
                false,
                first.weight(),
                Lists.concat(first.proof(), second.proof()));
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        return Lists.concat(first, Lists.where(second, item -> !first.contains(item)));
    }
}
