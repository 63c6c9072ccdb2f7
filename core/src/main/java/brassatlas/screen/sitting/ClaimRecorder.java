package brassatlas.screen.sitting;

import brassatlas.play.Board;
import brassatlas.play.Move;
import brassatlas.puzzle.Digits;
import brassatlas.records.Claim;
import brassatlas.records.KnownTime;
import java.util.ArrayList;
import java.util.List;

/** Times the changes to a chart's entries. They are never stored: an attempt read from storage cannot claim. */
final class ClaimRecorder {
    private final List<Claim.TimedMove> moves = new ArrayList<>();
    private long lastMillis;

    /** Returns the time of the change, which is always later than that of the one before. */
    long record(Board before, Board after, long millis) {
        List<Move.Change> changes = new ArrayList<>();
        for (int cell = 0; cell < after.digits().cellCount(); cell++) {
            if (before.digit(cell) != after.digit(cell)) {
                changes.add(new Move.Change(cell, after.digit(cell), Digits.NONE));
            }
        }
        if (!changes.isEmpty()) {
            lastMillis = Math.max(lastMillis + 1, millis);
            moves.add(new Claim.TimedMove((int) lastMillis, new Move(changes)));
        }
        return lastMillis;
    }

    boolean fitsInAClaim() {
        return moves.size() <= Claim.MAX_MOVES && lastMillis <= Claim.MAX_MILLIS;
    }

    Claim claim(int chart, String name) {
        return new Claim(new KnownTime(chart, (int) lastMillis, name), List.copyOf(moves));
    }
}
