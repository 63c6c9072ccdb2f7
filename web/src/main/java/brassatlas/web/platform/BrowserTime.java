package brassatlas.web.platform;

import brassatlas.game.Day;
import brassatlas.game.Time;
import org.teavm.jso.JSBody;

/** The device's clocks and time zone. */
public final class BrowserTime implements Time {
    @Override
    public long wallMillis() {
        return (long) dateNow();
    }

    @Override
    public long steadyMillis() {
        return (long) performanceNow();
    }

    @Override
    public Day today() {
        return dayAt(wallMillis());
    }

    /** The player's date at a reading of the wall clock. */
    public static Day dayAt(long wallMillis) {
        return Day.ofEpochDay(Math.max(0, localEpochDay((double) wallMillis)));
    }

    /** The minutes since the player's midnight at a reading of the wall clock. */
    public static int minuteAt(long wallMillis) {
        return localMinute((double) wallMillis);
    }

    @JSBody(params = "at", script = "return new Date(at).getHours() * 60 + new Date(at).getMinutes() | 0;")
    private static native int localMinute(double at);

    @JSBody(script = "return Math.max(0, Date.now());")
    private static native double dateNow();

    @JSBody(script = "return performance.now();")
    private static native double performanceNow();

    @JSBody(params = "at", script = "return Math.floor((at - new Date(at).getTimezoneOffset() * 6e4) / 864e5) | 0;")
    private static native int localEpochDay(double at);
}
