package brassatlas.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A time on any board, under a name, with the moves that are to prove it. A race's link holds one.
 *
 * @param forRecord whether it also bids for a chart's fastest known time
 * @param moves changes to entries only: notes prove nothing
 */
public record Claim(BoardId board, String name, int millis, Aids aids, boolean forRecord, List<TimedMove> moves) {
    public static final int MAX_MOVES = 5_000;

    /** A little over eleven days. */
    public static final int MAX_MILLIS = 999_999_999;

    /** A move, and the board's clock when it was made. */
    public record TimedMove(int millis, Move move) {}

    public static Claim ofRecord(KnownTime time, List<TimedMove> moves) {
        return new Claim(
                new BoardId(new Origin.Chart(time.chart()), ""), time.name(), time.millis(), Aids.NONE, true, moves);
    }

    /** Present where it bids for a record. */
    public Optional<KnownTime> knownTime() {
        return forRecord && board.origin() instanceof Origin.Chart chart
                ? Optional.of(new KnownTime(chart.number(), millis, name))
                : Optional.empty();
    }

    /** All that is kept and shown of it, which is no cell and no digit. */
    public RaceTime raceTime() {
        Map<Integer, Integer> lastChanged = new HashMap<>();
        for (TimedMove timed : moves) {
            timed.move().changes().forEach(change -> lastChanged.put(change.cell(), timed.millis()));
        }
        List<Integer> settled = new ArrayList<>(lastChanged.values());
        settled.replaceAll(time -> time - time % RaceTime.STEP_MILLIS);
        settled.sort(null);
        return new RaceTime(name, millis, aids, settled);
    }
}
