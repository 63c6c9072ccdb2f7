package brassatlas.engine;

import brassatlas.proof.Hint;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the hints of one board have told its player, so that later hints may build on it and fold its proof. */
public final class HintMemory {
    private @Nullable Hint hint;
    private @Nullable HintRequest asked;
    private int stepsRead;

    /** The request for a board's next hint. On an unchanged board it is the last one again, and gets the same hint. */
    public HintRequest request(Puzzle puzzle, Grid digits, IntUnaryOperator notesAt) {
        if (asked != null && !asked.puzzle().equals(puzzle)) {
            forget();
        }
        List<Integer> notes = HintRequest.of(puzzle, digits, notesAt).notes();
        if (asked != null && notes.equals(asked.notes()) && digits.equals(asked.digits())) {
            return asked;
        }
        List<String> proved =
                new ArrayList<>(hint != null ? hint.remembered() : asked != null ? asked.proved() : List.of());
        for (int i = 0; hint != null && i < stepsRead; i++) {
            String proof = hint.steps().get(i).progress().proof();
            if (!proof.isEmpty()) {
                proved.add(proof);
            }
        }
        hint = null;
        stepsRead = 0;
        asked = new HintRequest(puzzle, digits, notes, proved);
        return asked;
    }

    /** Notes that the player has come through so many steps of the reply to the last request. */
    public void read(Hint reply, int steps) {
        hint = reply;
        stepsRead = Math.max(stepsRead, steps);
    }

    public void forget() {
        hint = null;
        asked = null;
        stepsRead = 0;
    }
}
