package brassatlas.web.site;

import brassatlas.web.dom.Dom;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Finds and fetches the site's files, wherever the site is hosted. */
public final class SiteFiles {
    /** How long a download may take before the player is told, and can try again. */
    public static final int PATIENCE_MILLIS = 20_000;

    private static int failures;

    private SiteFiles() {}

    /** The address of a file such as {@code icons/emblem.svg}, given its path from the site's root. */
    @JSBody(params = "path", script = "return new URL(path, document.baseURI).href;")
    public static native String url(String path);

    /**
     * The address of a bundle or style sheet of the build that this page came from. It changes after each failure, so
     * that a new try neither queues behind a request that hangs nor meets a host's error page in the browser's cache.
     */
    public static String buildUrl(String name) {
        return besidePageScript(failures == 0 ? name : name + "?try=" + failures);
    }

    public static void noteFailure() {
        failures++;
    }

    /** Fetches a file by its path from the site's root. One of the callbacks runs, after this call has returned. */
    public static void fetchText(String path, Consumer<String> onText, Runnable onFailed) {
        settle(fetch(url(path), PATIENCE_MILLIS), text -> onText.accept(text.stringValue()), onFailed::run);
    }

    /**
     * Loads a bundle's styles and runs its {@code main}, once however often it is asked for. On a slow network
     * {@code onLoaded} may still follow {@code onFailed}.
     */
    public static void loadBundle(String name, Runnable onLoaded, Runnable onFailed) {
        // The script waits for the styles, so that nothing is drawn bare; the preload lets both download together.
        preloadScript(name);
        HTMLElement styles = append("link", "rel", "stylesheet", "href", buildUrl(name + ".css"));
        Runnable giveUp = deadline(name, onFailed);
        afterLoading(styles, () -> {
            if (hasRules(styles)) {
                runScript(name, onLoaded, giveUp);
            } else {
                giveUp.run();
            }
        });
    }

    /** As {@link #loadBundle}, for a script without styles of its own. */
    static void loadScript(String name, Runnable onLoaded, Runnable onFailed) {
        runScript(name, onLoaded, deadline(name, onFailed));
    }

    static void preloadScript(String name) {
        append("link", "rel", "preload", "as", "script", "href", buildUrl(name + ".js"));
    }

    /** A host's error page may load without an error, so each file is judged by its effect. */
    private static void runScript(String name, Runnable onLoaded, Runnable giveUp) {
        afterLoading(
                append("script", "src", buildUrl(name + ".js")), () -> (hasStarted(name) ? onLoaded : giveUp).run());
    }

    /** Returns a way to give up early. The failure is told once. */
    private static Runnable deadline(String name, Runnable onFailed) {
        boolean[] told = {false};
        Runnable giveUp = () -> {
            if (!told[0] && !hasStarted(name)) {
                told[0] = true;
                noteFailure();
                onFailed.run();
            }
        };
        Dom.later(giveUp::run, PATIENCE_MILLIS);
        return giveUp;
    }

    @JSFunctor
    private interface Fulfilled extends JSObject {
        void accept(JSString value);
    }

    @JSFunctor
    private interface Rejected extends JSObject {
        void run();
    }

    @JSBody(
            params = {"promise", "fulfilled", "rejected"},
            script = "promise.then(fulfilled, rejected);")
    private static native void settle(JSPromise<JSString> promise, Fulfilled fulfilled, Rejected rejected);

    @JSBody(
            params = {"url", "millis"},
            script = """
            var patience = new AbortController();
            setTimeout(function() { patience.abort(); }, millis);
            return fetch(url, {signal: patience.signal, cache: 'no-cache'})
                .then(function(r) { return r.ok ? r.text() : Promise.reject(r.status); });""")
    private static native JSPromise<JSString> fetch(String url, int millis);

    @JSBody(params = "name", script = "return new URL(name, document.getElementById('page-script').src).href;")
    private static native String besidePageScript(String name);

    private static HTMLElement append(String tag, String... namesAndValues) {
        HTMLElement element = HTMLDocument.current().createElement(tag);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            element.setAttribute(namesAndValues[i], namesAndValues[i + 1]);
        }
        HTMLDocument.current().getHead().appendChild(element);
        return element;
    }

    @JSBody(
            params = {"element", "then"},
            script = "element.onload = element.onerror = then;")
    private static native void afterLoading(HTMLElement element, Dom.Callback then);

    /** A sheet that the browser refused may throw when it is read. */
    @JSBody(
            params = "link",
            script = "try { return link.sheet.cssRules.length > 0; } catch (refused) { return false; }")
    private static native boolean hasRules(HTMLElement link);

    /** The site's assembler makes each bundle leave this mark. */
    @JSBody(params = "bundle", script = "return !!self['started ' + bundle + '.js'];")
    static native boolean hasStarted(String bundle);
}
