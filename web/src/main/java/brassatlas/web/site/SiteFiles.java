package brassatlas.web.site;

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
    private SiteFiles() {}

    /** The address of a file such as {@code icons/emblem.svg}, given its path from the site's root. */
    @JSBody(params = "path", script = "return new URL(path, document.baseURI).href;")
    public static native String url(String path);

    /** The address of a bundle, style sheet or font of the build that this page came from. */
    @JSBody(params = "name", script = "return new URL(name, document.getElementById('page-script').src).href;")
    public static native String buildUrl(String name);

    /** Fetches a file by its path from the site's root. One of the callbacks runs, after this call has returned. */
    public static void fetchText(String path, Consumer<String> onText, Runnable onFailed) {
        settle(fetch(url(path)), text -> onText.accept(text.stringValue()), onFailed::run);
    }

    /** Loads the studio's styles and runs its {@code main}. After a failure it may be called again. */
    public static void loadStudio(Runnable onLoaded, Runnable onFailed) {
        // The script waits for the styles, so that nothing is drawn bare; the preload lets both download together.
        String script = buildUrl("studio.js");
        preloadScript(script);
        settle(
                addStyles(buildUrl("studio.css")),
                styled -> settle(addScript(script), started -> onLoaded.run(), onFailed::run),
                onFailed::run);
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
            params = "url",
            script = "return fetch(url).then(function(r) { return r.ok ? r.text() : Promise.reject(r.status); });")
    private static native JSPromise<JSString> fetch(String url);

    private static void preloadScript(String url) {
        append("link", "rel", "preload", "as", "script", "href", url);
    }

    private static JSPromise<JSString> addStyles(String url) {
        return loading(append("link", "rel", "stylesheet", "href", url));
    }

    private static JSPromise<JSString> addScript(String url) {
        return loading(append("script", "src", url));
    }

    private static HTMLElement append(String tag, String... namesAndValues) {
        HTMLElement element = HTMLDocument.current().createElement(tag);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            element.setAttribute(namesAndValues[i], namesAndValues[i + 1]);
        }
        HTMLDocument.current().getHead().appendChild(element);
        return element;
    }

    @JSBody(
            params = "element",
            script = "return new Promise(function(yes, no) { element.onload = yes; element.onerror = no; });")
    private static native JSPromise<JSString> loading(HTMLElement element);
}
