package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Certificate;
import brassatlas.proof.CertificateCode;
import brassatlas.proof.Checker;
import brassatlas.proof.Hint;
import brassatlas.proof.Step;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;

/** The steps that lead to one change, as data. The checker has accepted them. */
public final class Chain {
    private static final int LEG = 3;

    /** A cell without notes gets them only where it keeps this few candidates, unless there is nothing else to note. */
    private static final int WORTH_NOTING = 4;

    private final StartingBoard board;
    private final List<HintStep> steps;
    private final Hint.Conclusion conclusion;

    Chain(StartingBoard board, List<HintStep> steps, Hint.Conclusion conclusion) {
        this.board = board;
        this.steps = new Citations(board, steps).cited();
        this.conclusion = conclusion;
    }

    public List<HintStep> steps() {
        return steps;
    }

    /** The chain in words, ready to draw. */
    public Hint hint() {
        int[] legs = legs();
        Citations citations = new Citations(board, steps);
        List<Hint.Explanation> worded = new ArrayList<>();
        int[] candidates = board.known.clone();
        HintStep key = steps.get(steps.size() - 1);
        int keyWeight = -1;
        for (int i = 0; i < steps.size(); i++) {
            HintStep step = steps.get(i);
            step.proved().forEach(proved -> proved.applyTo(candidates));
            boolean endsLeg = i < steps.size() - 1 && legs[i + 1] != legs[i] && step.supposition() == null;
            Hint.Progress progress = new Hint.Progress(legs[i], toRemember(i), endsLeg ? notes(candidates) : List.of());
            worded.add(step.worded(board.size, citations.facts(i), progress));
            if (legs[i] == 0 && !step.folded() && step.weight() > keyWeight) {
                key = step;
                keyWeight = step.weight();
            }
        }
        return new Hint(key.pointer(board.size), key.focus(board.size), worded, conclusion, board.remembered);
    }

    /** The conclusion is not remembered: where the player leaves it or takes it back, it is told again in full. */
    private String toRemember(int index) {
        int[] open = board.known.clone();
        // Without notes, a folded step is one that is remembered already.
        if (steps.get(index).folded() && !Cells.any(board.unnoted)) {
            return "";
        }
        open[conclusion.cell()] &=
                index == steps.size() - 1 && conclusion.kind() == Hint.Kind.ENTER_DIGIT ? Digits.NONE : board.all;
        List<Step> proved = Lists.map(steps.get(index).proved(), step -> step.within(open));
        proved.removeIf(step -> step.removals().isEmpty());
        return proved.isEmpty() ? "" : CertificateCode.write(new Certificate(proved));
    }

    /** Whether the checker accepts every step from the board alone, and the steps reach the conclusion. */
    boolean isProved(Checker checker) {
        int[] candidates = board.sighted.clone();
        for (HintStep step : steps) {
            for (Step proved : step.proved()) {
                // A step that is told sooner may have removed some of a later one's candidates.
                if (!checker.replay(List.of(proved.within(candidates)), candidates)) {
                    return false;
                }
            }
        }
        int left = candidates[conclusion.cell()];
        return conclusion.kind() == Hint.Kind.ENTER_DIGIT
                ? left == Digits.of(conclusion.digit())
                : !Digits.contains(left, conclusion.digit());
    }

    /** Each step's leg. A trial begins and ends one, and any other ends at its weightiest step once it has two. */
    private int[] legs() {
        int[] legs = new int[steps.size()];
        List<Integer> read =
                Lists.indices(legs.length, index -> !steps.get(index).folded());
        int step = 0;
        for (int from = 0, leg = 0; from < read.size(); leg++) {
            int to = from + 1;
            while (to < Math.min(read.size(), from + LEG) && !isBreak(read.get(to - 1), read.get(to))) {
                to++;
            }
            if (to == from + LEG
                    && to < read.size()
                    && steps.get(read.get(to - 2)).weight()
                            > steps.get(read.get(to - 1)).weight()
                    && steps.get(read.get(to - 1)).supposition() == null) {
                to--;
            }
            if (to > from + 1 && to < read.size() && leadsIn(steps.get(read.get(to - 1)))) {
                to--;
            }
            for (; step <= read.get(to - 1); step++) {
                legs[step] = leg;
            }
            from = to;
        }
        return legs;
    }

    /** A list of ways that is told ahead of its reason proves nothing yet, so a leg that ended there could not note what it shows. */
    private static boolean leadsIn(HintStep step) {
        return step.proof().isEmpty() && step.supposition() == null;
    }

    private boolean isBreak(int step, int next) {
        return steps.get(step).reasoning().argument() instanceof Argument.Refuted
                || steps.get(next).reasoning().argument() instanceof Argument.Suppose;
    }

    private List<Hint.Mark> notes(int[] candidates) {
        List<Hint.Mark> marks = new ArrayList<>();
        List<Hint.Mark> wordy = new ArrayList<>();
        for (int cell = 0; cell < candidates.length; cell++) {
            int noted = board.notes[cell];
            int lost = board.known[cell] & ~candidates[cell];
            if (lost != Digits.NONE && (noted == Digits.NONE || (noted & lost) != Digits.NONE)) {
                boolean worthIt = noted != Digits.NONE || Digits.count(candidates[cell]) <= WORTH_NOTING;
                (worthIt ? marks : wordy).add(new Hint.Mark(cell, candidates[cell], lost, Digits.NONE));
            }
        }
        return marks.isEmpty() ? wordy : marks;
    }
}
