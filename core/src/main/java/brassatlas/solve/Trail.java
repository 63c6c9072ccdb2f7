package brassatlas.solve;

import brassatlas.proof.Candidates;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import java.util.List;

/** Turns steps that are open side by side into steps that follow one another. */
final class Trail {
    private Trail() {}

    /**
     * Adds each open step, less what the steps before it have removed, and applies it to {@code candidates}. It stops
     * at a cell without candidates, since nothing follows from that.
     */
    static void extend(List<Step> trail, List<Step> open, int[] candidates) {
        for (Step step : open) {
            Step rest = step.within(candidates);
            if (!rest.removals().isEmpty()) {
                trail.add(rest);
                rest.applyTo(candidates);
                if (Candidates.emptyCell(candidates) != Subject.NO_CELL) {
                    return;
                }
            }
        }
    }
}
