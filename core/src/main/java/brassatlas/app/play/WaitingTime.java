package brassatlas.app.play;

import brassatlas.game.Day;
import brassatlas.game.Time;

/** The device's time, but that the steady clock, by which a board is timed, stands at 0 until it is started. */
public final class WaitingTime implements Time {
    private final Time device;
    private boolean started;
    private long startedAt;

    public WaitingTime(Time device) {
        this.device = device;
    }

    /** Only the first call counts. */
    void start() {
        if (!started) {
            started = true;
            startedAt = device.steadyMillis();
        }
    }

    /** Back to 0, for another board. */
    void reset() {
        started = false;
    }

    boolean hasStarted() {
        return started;
    }

    @Override
    public long steadyMillis() {
        return started ? device.steadyMillis() - startedAt : 0;
    }

    @Override
    public long wallMillis() {
        return device.wallMillis();
    }

    @Override
    public Day dayOf(long wallMillis) {
        return device.dayOf(wallMillis);
    }
}
