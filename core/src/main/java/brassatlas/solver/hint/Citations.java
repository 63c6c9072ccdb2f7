package brassatlas.solver.hint;

import brassatlas.proof.Hint;
import brassatlas.proof.Removal;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Puts each candidate that a step takes as gone down to an earlier step, citing as few as it can. */
final class Citations {
    private final StartingBoard board;
    private final List<HintStep> steps;

    /** For each step, what it removes from each cell. */
    private final int[][] removed;

    Citations(StartingBoard board, List<HintStep> steps) {
        this.board = board;
        this.steps = steps;
        removed = new int[steps.size()][];
        Arrays.setAll(removed, index -> Trail.struckBy(steps.get(index).proof(), board.placed.length));
    }

    /** The steps that the last one rests on, near or far, and itself. */
    List<HintStep> cited() {
        boolean[] cited = new boolean[steps.size()];
        List<HintStep> kept = new ArrayList<>();
        for (int index = steps.size() - 1; index >= 0; index--) {
            if (cited[index] || kept.isEmpty()) {
                kept.add(0, steps.get(index));
                Arrays.fill(cited, first(index), index, true);
                for (Hint.Fact fact : facts(index)) {
                    cited[index - fact.last()] = true;
                }
            }
        }
        return kept;
    }

    List<Hint.Fact> facts(int index) {
        int[] open = new int[board.placed.length];
        steps.get(index).picture().relies().forEach(gone -> open[gone.cell()] |= gone.digits());
        List<Hint.Fact> facts = new ArrayList<>();
        for (int source = bestSource(index, open); source >= 0; source = bestSource(index, open)) {
            List<Hint.Mark> marks = new ArrayList<>();
            for (Removal gone : Removal.listed(open)) {
                int cited = gone.digits() & gives(source, index, gone.cell());
                if (cited != Digits.NONE) {
                    marks.add(new Hint.Mark(gone.cell(), leftBy(source, gone.cell()), cited, Digits.NONE));
                    open[gone.cell()] &= ~cited;
                }
            }
            facts.add(new Hint.Fact(index - first(source), index - source, marks));
        }
        facts.sort((a, b) -> b.last() - a.last());
        return facts;
    }

    /** The step that removes the most of what is open, where one that is not folded wins a tie; -1 for none. */
    private int bestSource(int index, int[] open) {
        List<Removal> wanted = Removal.listed(open);
        int best = -1;
        int most = 1;
        boolean inOwnTrial = steps.get(index).supposition() != null;
        for (int source = index - 1; source >= 0 && !wanted.isEmpty(); source--) {
            HintStep step = steps.get(source);
            inOwnTrial &= step.supposition() != null;
            int worth = step.folded() ? 0 : 1;
            for (Removal gone : inOwnTrial || step.supposition() == null ? wanted : List.<Removal>of()) {
                worth += 2 * Digits.count(gone.digits() & gives(source, index, gone.cell()));
            }
            if (worth > most) {
                best = source;
                most = worth;
            }
        }
        return best;
    }

    /** Nothing that is new to the player may hide behind a Why. */
    private int gives(int source, int reader, int cell) {
        boolean hidden = steps.get(source).folded() && !steps.get(reader).folded();
        return removed[source][cell] & (hidden ? board.unnoted[cell] | ~board.known[cell] : board.all);
    }

    /** What a step's own page leaves in a cell. A line that says "left by" that step must name no more. */
    private int leftBy(int source, int cell) {
        HintStep step = steps.get(source);
        int left = board.sighted[cell] & ~step.removedFrom(cell);
        for (Hint.Mark mark : step.picture().marks()) {
            if (mark.cell() == cell) {
                // An X-wing draws only the digit that it is about.
                boolean drawsAll = mark.kept() != Digits.NONE && step.technique() != Technique.CROSSING_LINES;
                left &= drawsAll ? mark.kept() : ~(mark.removed() | mark.faint());
            }
        }
        return left;
    }

    /** Where a step's own proof begins: at its supposition, or at the list of ways that leads in to it. */
    private int first(int index) {
        int first = index;
        while (first > 0
                && steps.get(index).supposition() == null
                && steps.get(first - 1).proved().isEmpty()) {
            first--;
        }
        return first;
    }
}
