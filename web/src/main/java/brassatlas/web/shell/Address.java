package brassatlas.web.shell;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.text.Language;
import brassatlas.text.Message;
import brassatlas.web.dom.Dom;
import java.util.Optional;
import org.teavm.jso.JSBody;

/** The browser's address and history. */
public final class Address {
    /** The hash of the screen on show. The browser's own runs ahead of it until {@code hashchange}. */
    private static String shown = "";

    private Address() {}

    public static Route current() {
        return Route.parse(hash());
    }

    /** Gives each history entry the trail of our own entries before it, so that going back never leaves the game. */
    public static void markHistory() {
        keepTrail();
    }

    /** The screen that Back leads to, where it is one of ours. */
    public static Optional<Route> previous() {
        String[] trail = trail();
        return trail.length == 0 ? Optional.empty() : Optional.of(Route.parse(trail[trail.length - 1]));
    }

    /** The route as a whole URL. Only a pupil's link names the language: a friend may read another. */
    public static String url(Route route) {
        Language language = Message.translation().language();
        boolean named = route.place() == Place.SET && !language.isEnglish();
        return base() + (named ? "?lang=" + language.code() : "") + route.href();
    }

    static void go(Route route) {
        setHash(route.href());
    }

    /** The route of the screen that is to be shown now. */
    static Route follow() {
        shown = hash();
        return current();
    }

    /** Does nothing once the player is on the way elsewhere, which it would undo. */
    static void rewrite(Route route) {
        if (hash().equals(shown)) {
            replace(route.href());
            shown = hash();
        }
    }

    static void back(Route fallback) {
        if (trail().length > 0) {
            goBack(1);
        } else {
            replaceWith(fallback);
        }
    }

    /** Goes back to the parent's own entry, or else puts the parent in this one's place. */
    static void up(Route parent) {
        String[] trail = trail();
        for (int steps = 1; steps <= trail.length; steps++) {
            if (Route.parse(trail[trail.length - steps]).equals(parent)) {
                goBack(steps);
                return;
            }
        }
        replaceWith(parent);
    }

    static void replaceWith(Route route) {
        replace(route.href());
        Dom.fire(Dom.window(), "hashchange");
    }

    static void remember(String text) {
        if (hash().equals(shown)) {
            storeForEntry(text);
        }
    }

    /** In the tab's own storage, since Safari refuses more than 100 changes to the history in 30 seconds. */
    @JSBody(
            params = "text",
            script = "try { sessionStorage.setItem('entry:' + history.state.id, text); } catch (denied) {}")
    private static native void storeForEntry(String text);

    @JSBody(
            script =
                    "try { return sessionStorage.getItem('entry:' + history.state.id) || ''; } catch (denied) { return ''; }")
    static native String remembered();

    @JSBody(script = "return location.hash;")
    private static native String hash();

    @JSBody(script = "return location.origin + location.pathname;")
    private static native String base();

    @JSBody(params = "hash", script = "location.hash = hash;")
    private static native void setHash(String hash);

    @JSBody(params = "hash", script = "history.replaceState(history.state, '', hash);")
    private static native void replace(String hash);

    /** Browsers keep fifty entries, and a step past the oldest does nothing. */
    @JSBody(
            script = "var trail = []; function mark(before) {"
                    + " if (!Array.isArray(history.state)) history.replaceState(Object.assign(before, {id: Math.random()}), ''); trail = history.state; }"
                    + " mark([]); window.addEventListener('hashchange', function(event) {"
                    + " mark(trail.concat((event.oldURL || '').split('#')[1] || '').slice(-20)); });")
    private static native void keepTrail();

    @JSBody(script = "return Array.isArray(history.state) ? history.state : [];")
    private static native String[] trail();

    @JSBody(params = "steps", script = "history.go(-steps);")
    private static native void goBack(int steps);
}
