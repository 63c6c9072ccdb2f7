package brassatlas.app;

/** At most one delayed action at a time, which can be called off. */
public final class Countdown {
    private final Host host;
    private int latest;

    public Countdown(Host host) {
        this.host = host;
    }

    /** Takes the place of any action that is waiting. */
    public void start(int millis, Runnable action) {
        int own = ++latest;
        host.later(millis, () -> {
            if (own == latest) {
                action.run();
            }
        });
    }

    public void cancel() {
        latest++;
    }
}
