package brassatlas.game;

import java.util.List;

/**
 * One player's time on a board, and how their solve went along.
 *
 * @param settled for each cell that was filled, the time at which it took its last digit, earliest first. It is never
 *     empty.
 */
public record RaceTime(String name, int millis, Aids aids, List<Integer> settled) {
    /** {@link #settled} is rounded down to this. */
    public static final int STEP_MILLIS = 100;

    /** The {@link #progressAt} of a finished board. */
    public static final int WHOLE = 1000;

    /** Whether both are of one solve, perhaps under two names. */
    public boolean isSameSolve(RaceTime other) {
        return millis == other.millis && settled.equals(other.settled);
    }

    /** From 0 to {@link #WHOLE}. It rises evenly from one entry to the next. */
    public int progressAt(long clock) {
        int done = settledBy(clock);
        if (done == settled.size()) {
            return WHOLE;
        }
        int from = done == 0 ? 0 : settled.get(done - 1);
        int next = settled.get(done);
        double underWay = (double) (clock - from) / (next - from) * (settledBy(next) - done);
        return (int) (WHOLE * (done + underWay) / settled.size());
    }

    /** False where only the final time is known, as of a finish whose replay is no longer kept. */
    public boolean hasSteps() {
        return settled.get(0) < settled.get(settled.size() - 1);
    }

    /** When so many quarters of the cells had their digits, from 1 to 4. */
    public int timeOfQuarters(int quarters) {
        return quarters == 4 ? millis : settled.get((settled.size() * quarters + 3) / 4 - 1);
    }

    private int settledBy(long clock) {
        int done = 0;
        while (done < settled.size() && settled.get(done) <= clock) {
            done++;
        }
        return done;
    }
}
