package brassatlas.web.play;

import brassatlas.web.dom.Dom;
import java.util.List;
import org.teavm.jso.JSBody;

/** Keeps the screen on while the player thinks. Where the browser cannot or will not, nothing happens. */
final class WakeLock {
    /** After so long without input the phone has been put down, and may lock itself. */
    static final int IDLE_MILLIS = 5 * 60_000;

    private static boolean wanted;
    private static boolean idle = true;
    private static double lastInput;

    static {
        for (String input : List.of("pointerup", "click", "keydown")) {
            Dom.capture(input, event -> noteInput());
        }
    }

    private WakeLock() {}

    /** Call it whenever the whole screen is drawn, since the browser drops the lock when the page is hidden. */
    static void keep(boolean playing) {
        if (playing && !wanted) {
            noteInput();
        }
        wanted = playing;
        hold(wanted && !idle);
    }

    /** A controller fires no events, so its presses are told here. */
    static void noteInput() {
        lastInput = Dom.now();
        if (idle) {
            idle = false;
            watchForIdleness();
        }
        hold(wanted);
    }

    /** One timer follows the last input, which is cheaper than setting a new one at every tap. */
    private static void watchForIdleness() {
        int left = IDLE_MILLIS - (int) (Dom.now() - lastInput);
        if (left > 0) {
            Dom.later(WakeLock::watchForIdleness, left);
        } else {
            idle = true;
            hold(false);
        }
    }

    /** Safari grants a lock only after a touch, so a refused request is repeated every few seconds. */
    @JSBody(params = "wanted", script = """
            var awake = self.brassAtlasAwake = self.brassAtlasAwake || {};
            var settle = function() {
                if (awake.lock && (awake.lock.released || !awake.wanted)) {
                    awake.lock.release();
                    awake.lock = awake.asked = null;
                }
            };
            awake.wanted = wanted;
            settle();
            if (wanted && !awake.asked && navigator.wakeLock && !document.hidden) {
                awake.asked = navigator.wakeLock.request('screen').then(
                    function(lock) { awake.lock = lock; settle(); },
                    function() { setTimeout(function() { awake.asked = null; }, 3000); });
            }""")
    private static native void hold(boolean wanted);
}
