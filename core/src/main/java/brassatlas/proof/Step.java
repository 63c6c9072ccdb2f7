package brassatlas.proof;

import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.List;

/**
 * One deduction: a technique, what it reasons about, and the candidates that it removes.
 *
 * @param consequences for a trial, the steps that lead from its assumption to a cell without candidates
 */
public record Step(Technique technique, Subject subject, List<Removal> removals, List<Step> consequences) {
    /** A step that removes nothing yet. */
    public static Step about(Technique technique, Subject subject) {
        return new Step(technique, subject, List.of(), List.of());
    }

    /** The same reasoning, removing the candidates in {@code struck}: a digit set for each cell. */
    public Step removing(int[] struck) {
        return new Step(technique, subject, Removal.listed(struck), consequences);
    }

    /** The same step, less the removals that {@code candidates} has seen already. */
    public Step within(int[] candidates) {
        List<Removal> left = new ArrayList<>();
        for (Removal removal : removals) {
            int digits = removal.digits() & candidates[removal.cell()];
            if (digits != Digits.NONE) {
                left.add(new Removal(removal.cell(), digits));
            }
        }
        return new Step(technique, subject, left, consequences);
    }

    /** The digits that it removes from a cell. */
    public int removedFrom(int cell) {
        int digits = Digits.NONE;
        for (Removal removal : removals) {
            digits |= removal.cell() == cell ? removal.digits() : Digits.NONE;
        }
        return digits;
    }

    public void applyTo(int[] candidates) {
        for (Removal removal : removals) {
            candidates[removal.cell()] &= ~removal.digits();
        }
    }
}
