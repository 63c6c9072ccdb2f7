package brassatlas.web.platform;

import brassatlas.app.live.LiveBoard;
import brassatlas.format.PuzzleCode;
import brassatlas.web.dom.Dom;
import org.teavm.jso.JSBody;

/** All that passes between a board and the page around it: an address in, and one message out. Nothing hears messages. */
public final class Iframe {
    private Iframe() {}

    /** Takes the theme from the address or else the system. */
    @JSBody(script = """
            var asked = new URLSearchParams(location.search).get('theme'), dark = matchMedia('(prefers-color-scheme: dark)');
            function apply() {
                var night = asked === 'night' || asked === 'dark' || asked !== 'day' && asked !== 'light' && dark.matches;
                document.documentElement.dataset.theme = night ? 'night' : 'day';
            }
            dark.addEventListener('change', apply);
            apply();""")
    public static native void followTheme();

    /**
     * Keeps the frame to its own host. In a sandbox WebKit matches {@code 'self'} with nothing, so the policy has to
     * name the host, which {@code embed.html} cannot know.
     */
    @JSBody(script = """
            var host = "'self' " + location.origin;
            document.head.append(Object.assign(document.createElement('meta'),
                {httpEquiv: 'Content-Security-Policy', content: 'default-src ' + host + '; worker-src blob: ' + host}));""")
    public static native void setPolicy();

    /** Before the board acts on it. A finger that only scrolls past, and a Tab that only passes through, do not count. */
    @JSBody(params = "callback", script = """
            ['pointerdown', 'pointerup', 'click', 'keydown'].forEach(function(type) {
                addEventListener(type, function(event) {
                    var passing = type === 'pointerdown' && event.pointerType === 'touch'
                        || event.key === 'Tab' || event.key === 'Shift';
                    passing || callback();
                }, true);
            });""")
    public static native void onInput(Dom.Callback callback);

    public static void reportSolved(LiveBoard liveBoard) {
        post(
                PuzzleCode.write(liveBoard.proved().puzzle()),
                (int) (liveBoard.attempt().millis() / 1000),
                liveBoard.attempt().hints(),
                liveBoard.attempt().assisted());
    }

    @JSBody(
            params = {"code", "seconds", "hints", "assisted"},
            script = """
            parent.postMessage(
                {type: 'brass-atlas:solved', code: code, seconds: seconds, hints: hints, assisted: !!assisted}, '*');""")
    private static native void post(String code, int seconds, int hints, boolean assisted);
}
