package brassatlas.hint;

import brassatlas.puzzle.Digits;
import java.util.Collections;
import java.util.List;

/**
 * The player's notes.
 *
 * @param digits a digit set for each cell
 * @deprecated A {@code HintRequest} carries them.
 */
@Deprecated
public record Notes(List<Integer> digits) {
    public static Notes none(int cellCount) {
        return new Notes(Collections.nCopies(cellCount, Digits.NONE));
    }
}
