package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Certificate;
import brassatlas.proof.CertificateCode;
import brassatlas.proof.Checker;
import brassatlas.proof.Hint;
import brassatlas.proof.Step;
import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.List;

/** The steps that lead to one change, as data. The checker has accepted them. */
public final class Chain {
    private static final int LEG = 3;

    /** A cell without notes gets them only where it keeps this few candidates, unless there is nothing else to note. */
    private static final int WORTH_NOTING = 4;

    private final StartingPoint ground;
    private final List<HintStep> pages;
    private final Hint.Conclusion conclusion;

    Chain(StartingPoint ground, List<HintStep> pages, Hint.Conclusion conclusion) {
        this.ground = ground;
        this.pages = pages;
        this.conclusion = conclusion;
    }

    public List<HintStep> pages() {
        return pages;
    }

    /** The chain in words, ready to draw. */
    public Hint hint() {
        int[] legs = legs();
        List<Hint.Explanation> steps = new ArrayList<>();
        int[] candidates = ground.known.clone();
        HintStep key = pages.get(pages.size() - 1);
        int keyWeight = -1;
        for (int i = 0; i < pages.size(); i++) {
            HintStep page = pages.get(i);
            page.proof().forEach(step -> step.applyTo(candidates));
            boolean endsLeg = i < pages.size() - 1 && legs[i + 1] != legs[i] && page.supposition() == null;
            String proof = page.proof().isEmpty() ? "" : CertificateCode.write(new Certificate(page.proof()));
            steps.add(page.worded(
                    ground.size, new Hint.Progress(legs[i], proof, endsLeg ? notes(candidates) : List.of())));
            if (legs[i] == 0 && !page.folded() && page.weight() > keyWeight) {
                key = page;
                keyWeight = page.weight();
            }
        }
        return new Hint(key.pointer(ground.size), key.focus(ground.size), steps, conclusion, ground.remembered);
    }

    /** Whether the checker accepts every step from what is known, and the steps reach the conclusion. */
    boolean isProved(Checker checker) {
        int[] candidates = ground.known.clone();
        for (HintStep page : pages) {
            for (Step step : page.proof()) {
                // A step that is told sooner may have removed some of a later one's candidates.
                if (!checker.replay(List.of(step.within(candidates)), candidates)) {
                    return false;
                }
            }
        }
        int left = candidates[conclusion.cell()];
        return conclusion.kind() == Hint.Kind.ENTER_DIGIT
                ? left == Digits.of(conclusion.digit())
                : !Digits.contains(left, conclusion.digit());
    }

    /** Each page's leg. A trial begins and ends one, and any other ends at its weightiest step once it has two. */
    private int[] legs() {
        int[] legs = new int[pages.size()];
        List<Integer> read =
                Cells.where(Cells.upTo(legs.length), index -> !pages.get(index).folded());
        int page = 0;
        for (int from = 0, leg = 0; from < read.size(); leg++) {
            int to = from + 1;
            while (to < Math.min(read.size(), from + LEG) && !isBreak(read.get(to - 1), read.get(to))) {
                to++;
            }
            if (to == from + LEG
                    && to < read.size()
                    && pages.get(read.get(to - 2)).weight()
                            > pages.get(read.get(to - 1)).weight()
                    && pages.get(read.get(to - 1)).supposition() == null) {
                to--;
            }
            if (to > from + 1 && to < read.size() && leadsIn(pages.get(read.get(to - 1)))) {
                to--;
            }
            for (; page <= read.get(to - 1); page++) {
                legs[page] = leg;
            }
            from = to;
        }
        return legs;
    }

    /** The first of a step's two pages proves nothing yet, so a leg that ended there could not note what it shows. */
    private static boolean leadsIn(HintStep page) {
        return page.proof().isEmpty() && page.supposition() == null;
    }

    private boolean isBreak(int page, int next) {
        return pages.get(page).reasoning().argument() instanceof Argument.Refuted
                || pages.get(next).reasoning().argument() instanceof Argument.Suppose;
    }

    private List<Hint.Mark> notes(int[] candidates) {
        List<Hint.Mark> marks = new ArrayList<>();
        List<Hint.Mark> wordy = new ArrayList<>();
        for (int cell = 0; cell < candidates.length; cell++) {
            int noted = ground.notes[cell];
            int lost = ground.known[cell] & ~candidates[cell];
            if (lost != Digits.NONE && (noted == Digits.NONE || (noted & lost) != Digits.NONE)) {
                boolean worthIt = noted != Digits.NONE || Digits.count(candidates[cell]) <= WORTH_NOTING;
                (worthIt ? marks : wordy).add(new Hint.Mark(cell, candidates[cell], lost));
            }
        }
        return marks.isEmpty() ? wordy : marks;
    }
}
