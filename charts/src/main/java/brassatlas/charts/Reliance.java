package brassatlas.charts;

import brassatlas.proof.Hint;
import brassatlas.proof.Removal;
import brassatlas.puzzle.Digits;
import brassatlas.solver.hint.Chain;
import java.util.ArrayList;
import java.util.List;

/** Candidates that a printed step takes as gone, with the printed hint and step that removed them, counted from 0. */
record Reliance(Removal gone, int hint, int step) {
    /** Knows which printed step removed each candidate of one solve. */
    static final class Ledger {
        /** The latest first. */
        private final List<Reliance> removed = new ArrayList<>();

        private int hints;

        /** What each step of the next hint that is not folded relies on. A trial's own consequences are left out. */
        List<List<Reliance>> add(Chain chain, Hint hint) {
            List<List<Reliance>> relies = new ArrayList<>();
            List<Integer> printed = Hint.unfolded(hint.steps());
            for (int place : printed) {
                List<Reliance> own = new ArrayList<>();
                for (Hint.Fact fact : hint.steps().get(place).facts()) {
                    int source = place - fact.last();
                    for (Hint.Mark mark :
                            chain.steps().get(source).supposition() == null ? fact.marks() : List.<Hint.Mark>of()) {
                        if (printed.contains(source)) {
                            own.add(new Reliance(
                                    new Removal(mark.cell(), mark.removed()), hints, printed.indexOf(source)));
                        } else {
                            own.addAll(lookUp(mark.cell(), mark.removed()));
                        }
                    }
                }
                relies.add(own);
            }
            for (int place : printed) {
                chain.steps().get(place).proved().stream()
                        .flatMap(step -> step.removals().stream())
                        .forEach(removal -> removed.add(0, new Reliance(removal, hints, printed.indexOf(place))));
            }
            hints++;
            return relies;
        }

        private List<Reliance> lookUp(int cell, int digits) {
            List<Reliance> found = new ArrayList<>();
            for (Reliance earlier : removed) {
                int own = earlier.gone.cell() == cell ? earlier.gone.digits() & digits : Digits.NONE;
                if (own != Digits.NONE) {
                    found.add(0, new Reliance(new Removal(cell, own), earlier.hint, earlier.step));
                    digits &= ~own;
                }
            }
            return found;
        }
    }
}
