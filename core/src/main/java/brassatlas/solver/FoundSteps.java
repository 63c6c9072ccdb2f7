package brassatlas.solver;

import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one rule finds in one look at a position. Nothing is removed until the look is over, so every step found was
 * open at the same time.
 */
final class FoundSteps {
    private final Position position;
    private final int[] struck;
    private final int[] struckCells;
    private int struckCount;

    /** Whether a strike is made without waiting for the end of the look, and without a record. */
    boolean atOnce;

    private @Nullable List<Step> steps;
    private List<Removal> removals = new ArrayList<>();

    FoundSteps(Position position) {
        this.position = position;
        struck = new int[position.candidates.length];
        struckCells = new int[struck.length];
    }

    /** Where to write steps down from now on, or null to save the work. */
    void recordIn(@Nullable List<Step> steps) {
        this.steps = steps;
    }

    /** Rules these digits out of a cell, as far as it still has them. */
    void strike(int cell, int digits) {
        int present = position.candidates[cell] & digits;
        if (present != Digits.NONE) {
            if (atOnce) {
                position.remove(cell, present);
                return;
            }
            if (struck[cell] == Digits.NONE) {
                struckCells[struckCount++] = cell;
            }
            struck[cell] |= present;
            if (steps != null) {
                removals.add(new Removal(cell, present));
            }
        }
    }

    /** Whether steps are being recorded, and the strikes since the last one have removed something. */
    boolean needsStep() {
        return steps != null && !removals.isEmpty();
    }

    /** Names the reason for the strikes since the last step. */
    void addStep(Technique technique, Subject subject) {
        addStep(technique, subject, List.of());
    }

    void addStep(Technique technique, Subject subject, List<Step> consequences) {
        Objects.requireNonNull(steps).add(new Step(technique, subject, removals, consequences));
        removals = new ArrayList<>();
    }

    /** Removes all that was struck, and tells whether there was anything. */
    boolean apply() {
        boolean any = struckCount > 0;
        for (int i = 0; i < struckCount; i++) {
            int cell = struckCells[i];
            position.remove(cell, struck[cell]);
            struck[cell] = Digits.NONE;
        }
        struckCount = 0;
        return any;
    }
}
