package brassatlas.web.shell;

import brassatlas.screen.Route;
import brassatlas.web.dom.Dom;
import org.teavm.jso.JSBody;

/** The browser's address and history. */
public final class Address {
    private Address() {}

    public static Route current() {
        return Route.parse(hash());
    }

    /** Marks each history entry with whether the one before it is ours, so that going back never leaves the game. */
    public static void markHistory() {
        mark(false);
        Dom.window().addEventListener("hashchange", event -> mark(true));
    }

    /** The route as a whole URL. */
    public static String url(Route route) {
        return base() + route.href();
    }

    static void go(Route route) {
        setHash(route.href());
    }

    static void rewrite(Route route) {
        replace(route.href());
    }

    static void back(Route fallback) {
        if (cameFromInside()) {
            goBack();
        } else {
            go(fallback);
        }
    }

    @JSBody(script = "return location.hash;")
    private static native String hash();

    @JSBody(script = "return location.origin + location.pathname;")
    private static native String base();

    @JSBody(params = "hash", script = "location.hash = hash;")
    private static native void setHash(String hash);

    @JSBody(params = "hash", script = "history.replaceState(history.state, '', hash);")
    private static native void replace(String hash);

    @JSBody(params = "inside", script = "if (history.state === null) history.replaceState(!!inside, '');")
    private static native void mark(boolean inside);

    @JSBody(script = "return history.state === true;")
    private static native boolean cameFromInside();

    @JSBody(script = "history.back();")
    private static native void goBack();
}
