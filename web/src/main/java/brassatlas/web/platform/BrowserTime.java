package brassatlas.web.platform;

import brassatlas.game.Day;
import brassatlas.game.Time;
import brassatlas.web.dom.Dom;
import org.teavm.jso.JSBody;

/** The device's clocks and time zone. */
public final class BrowserTime implements Time {
    private static final int HEARTBEAT_MILLIS = 2000;

    /** A page in view that has not run for this long was asleep. */
    private static final int SLEEP_MILLIS = 10_000;

    private double slept;
    private double lastReading;
    private boolean wasRunning;
    private boolean printing;

    public BrowserTime() {
        // A print dialog stops the page too, but the player is looking at the board.
        Dom.window().addEventListener("beforeprint", event -> {
            printing = true;
            steadyMillis();
        });
        Dom.window().addEventListener("afterprint", event -> printing = false);
        beat();
    }

    private void beat() {
        steadyMillis();
        Dom.later(this::beat, HEARTBEAT_MILLIS);
    }

    @Override
    public long wallMillis() {
        return (long) dateNow();
    }

    /** On Windows {@code performance.now()} runs on in sleep, which then shows as a gap between two readings. */
    @Override
    public long steadyMillis() {
        double now = Dom.now();
        if (wasRunning && now - lastReading > SLEEP_MILLIS) {
            slept += now - lastReading;
        }
        lastReading = now;
        wasRunning = !printing && !Dom.isHidden();
        return (long) (now - slept);
    }

    @Override
    public Day dayOf(long wallMillis) {
        return dayAt(wallMillis);
    }

    /** The player's date at a reading of the wall clock. */
    public static Day dayAt(long wallMillis) {
        return Day.ofEpochDay(Math.max(0, localEpochDay((double) wallMillis)));
    }

    public static Day dayNow() {
        return dayAt((long) dateNow());
    }

    /** The minutes since the player's midnight at a reading of the wall clock. */
    public static int minuteAt(long wallMillis) {
        return localMinute((double) wallMillis);
    }

    @JSBody(params = "at", script = "return new Date(at).getHours() * 60 + new Date(at).getMinutes() | 0;")
    private static native int localMinute(double at);

    @JSBody(script = "return Math.max(0, Date.now());")
    private static native double dateNow();

    @JSBody(params = "at", script = "return Math.floor((at - new Date(at).getTimezoneOffset() * 6e4) / 864e5) | 0;")
    private static native int localEpochDay(double at);
}
