package brassatlas.hint;

import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The player's notes. They decide how much of a hint is shown, and are never taken for facts.
 *
 * @param digits a digit set for each cell
 */
public record Notes(List<Integer> digits) {
    public static Notes none(int cellCount) {
        return new Notes(Collections.nCopies(cellCount, Digits.NONE));
    }

    /** Whether every cell that the step narrows has notes, and none that the step removes. */
    boolean show(Step step) {
        for (Removal removal : step.removals()) {
            int noted = digits.get(removal.cell());
            if (noted == Digits.NONE || (noted & removal.digits()) != Digits.NONE) {
                return false;
            }
        }
        return true;
    }

    /** The notes that the step removes, one digit to a removal. */
    List<Removal> removedBy(Step step) {
        List<Removal> noted = new ArrayList<>();
        for (Removal removal : step.removals()) {
            for (int digit : Digits.list(removal.digits() & digits.get(removal.cell()))) {
                noted.add(new Removal(removal.cell(), Digits.of(digit)));
            }
        }
        return noted;
    }
}
