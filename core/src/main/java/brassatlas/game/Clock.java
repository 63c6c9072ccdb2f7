package brassatlas.game;

/** Time spent on a board. It never goes back, whatever happens to the device's date. */
public final class Clock {
    /** The two clocks of a device drift and round apart by less than this between readings. */
    private static final int JITTER_MILLIS = 1000;

    private final Time time;
    private final boolean countsSleep;
    private long elapsed;
    private long lastSteady;
    private long lastWall;
    private boolean running;

    /**
     * A clock at rest.
     *
     * @param countsSleep whether time that only the wall clock saw counts too. A device asleep cannot be told from a
     *     date set forwards, so both then count.
     */
    public Clock(Time time, boolean countsSleep, long elapsed) {
        this.time = time;
        this.countsSleep = countsSleep;
        this.elapsed = elapsed;
    }

    public long elapsedMillis() {
        long steady = time.steadyMillis();
        long wall = time.wallMillis();
        if (running) {
            long passed = steady - lastSteady;
            boolean slept = countsSleep && wall - lastWall > passed + JITTER_MILLIS;
            elapsed += slept ? wall - lastWall : passed;
        }
        lastSteady = steady;
        lastWall = wall;
        return elapsed;
    }

    public void setRunning(boolean running) {
        elapsedMillis();
        this.running = running;
    }
}
