package brassatlas.game;

/** Clocks that move only when a test moves them. The player lives at UTC. */
public final class FakeTime implements Time {
    public static final long SECOND = 1_000;
    public static final long HOUR = 3_600 * SECOND;
    public static final long DAY = 24 * HOUR;

    private long wall = new Day(2026, 3, 10).epochDay() * DAY + 12 * HOUR;
    private long steady;

    public void pass(long millis) {
        wall += millis;
        steady += millis;
    }

    /** The system clock is set, or the device sleeps: only the wall clock moves. */
    public void shiftWall(long millis) {
        wall += millis;
    }

    @Override
    public long wallMillis() {
        return wall;
    }

    @Override
    public long steadyMillis() {
        return steady;
    }

    @Override
    public Day dayOf(long wallMillis) {
        return Day.ofEpochDay((int) (wallMillis / DAY));
    }
}
