package brassatlas.proof;

import java.util.List;

/** Turns steps that are open side by side into steps that follow one another. */
public final class Trail {
    private Trail() {}

    /** All that the steps remove, as a digit set for each cell. */
    public static int[] struckBy(List<Step> steps, int cellCount) {
        int[] struck = new int[cellCount];
        for (Step step : steps) {
            for (Removal removal : step.removals()) {
                struck[removal.cell()] |= removal.digits();
            }
        }
        return struck;
    }

    /**
     * Adds each open step, less what the steps before it have removed, and applies it to {@code candidates}. It stops
     * at a cell without candidates, since nothing follows from that.
     */
    public static void extend(List<Step> trail, List<Step> open, int[] candidates) {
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
