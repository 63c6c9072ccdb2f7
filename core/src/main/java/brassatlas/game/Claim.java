package brassatlas.game;

import java.util.List;

/**
 * A time on a chart, with the moves that are to prove it.
 *
 * @param moves changes to entries only: notes prove nothing
 */
public record Claim(KnownTime time, List<TimedMove> moves) {
    public static final int MAX_MOVES = 5_000;

    /** A little over eleven days. */
    public static final int MAX_MILLIS = 999_999_999;

    /** A move, and the chart's clock when it was made. */
    public record TimedMove(int millis, Move move) {}
}
