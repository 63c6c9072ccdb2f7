package brassatlas.game;

import java.util.List;

/**
 * How a time stands among the player's own on boards of the same kind.
 *
 * @param millis the lead over the best or the usual time, or else the time that it did not beat
 */
public record Comparison(Kind kind, long millis) {
    /** Fewer times than this make no habit. */
    private static final int ENOUGH_FOR_USUAL = 3;

    /** The best thing that can be said. */
    public enum Kind {
        FIRST,
        BEST,
        FASTER_THAN_USUAL,
        SLOWER_THAN_BEST,
        /** The board was known, so its time says little. */
        PLAYED_BEFORE,
        /** The same, where the earlier finish has no time to go by. */
        HELPED_BEFORE
    }

    /** The other times come fastest first. */
    public static Comparison of(long millis, List<Long> others) {
        if (others.isEmpty()) {
            return new Comparison(Kind.FIRST, 0);
        }
        long best = others.get(0);
        long usual = (others.get(others.size() / 2) + others.get((others.size() - 1) / 2)) / 2;
        if (millis < best) {
            return new Comparison(Kind.BEST, lead(millis, best));
        }
        return others.size() >= ENOUGH_FOR_USUAL && millis < usual
                ? new Comparison(Kind.FASTER_THAN_USUAL, lead(millis, usual))
                : new Comparison(Kind.SLOWER_THAN_BEST, best);
    }

    /** Between the times as they are shown, in whole seconds, so that it agrees with the player's own subtraction. */
    private static long lead(long millis, long other) {
        return (other / 1000 - millis / 1000) * 1000;
    }
}
