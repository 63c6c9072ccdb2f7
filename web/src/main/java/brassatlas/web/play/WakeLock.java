package brassatlas.web.play;

import org.teavm.jso.JSBody;

/** Keeps the screen on while the player thinks. Where the browser cannot or will not, nothing happens. */
final class WakeLock {
    private WakeLock() {}

    /**
     * Call it at every drawing. The browser drops the lock when the page is hidden, and Safari grants one only after a
     * touch, so a refused request is repeated every few seconds.
     */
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
    static native void keep(boolean wanted);
}
