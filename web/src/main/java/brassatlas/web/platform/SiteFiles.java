package brassatlas.web.platform;

import brassatlas.text.Language;
import brassatlas.web.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Finds and fetches the site's files, wherever the site is hosted. */
public final class SiteFiles {
    /** How long a download may take before the player is told, and can try again. */
    public static final int PATIENCE_MILLIS = 20_000;

    /** The scripts that have been asked for, each of which has its own words. */
    private static final List<String> SCRIPTS = new ArrayList<>(List.of("page"));

    private static final List<String> FAILED_FETCHES = new ArrayList<>();

    private static int failures;
    private static Dom.Callback onReplaced = () -> {};
    private static Language language = Language.ENGLISH;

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

    /** For a program that is the page's only script: it has words of its own, and holds its {@link Piece}s already. */
    public static void runAlone(String script) {
        SCRIPTS.set(0, script);
        markExtrasStarted();
    }

    @JSBody(script = "self['started extras.js'] = true;")
    private static native void markExtrasStarted();

    static String workerUrl() {
        return reachableFromSandbox(buildUrl("worker.js"));
    }

    /**
     * A sandboxed frame has no origin, nor has a tab that it opens, and so no worker but one that it writes itself. That
     * one runs the bundle that it is named after, as JavaScript, since WebAssembly would need a CORS header.
     */
    @JSBody(params = "url", script = """
            if (self.origin !== 'null') return url;
            var script = 'var load = importScripts.bind(self);'
                + 'self.importScripts = path => load(new URL(path, ' + JSON.stringify(url) + ').href);'
                + 'importScripts(self.name + ".js");';
            return URL.createObjectURL(new Blob([script], {type: 'text/javascript'}));""")
    private static native String reachableFromSandbox(String url);

    /** The listener runs whenever a file of this build fails to load and the host's page is of another build. */
    public static void whenReplaced(Dom.Callback listener) {
        onReplaced = listener;
    }

    static void noteFailure() {
        failures++;
        ifReplaced(onReplaced);
    }

    /** A host's error page names no script of ours, and so proves nothing. */
    @JSBody(params = "then", script = """
            fetch(location.href, {cache: 'no-cache'}).then(function(page) { return page.text(); }).then(function(html) {
                var ours = document.getElementById('page-script').getAttribute('src');
                html.includes('page-script') && !html.includes(ours) && then();
            }, function() {});""")
    private static native void ifReplaced(Dom.Callback then);

    /** Fetches a file by its path from the site's root. One of the callbacks runs, after this call has returned. */
    public static void fetchText(String path, Consumer<String> onText, Runnable onFailed) {
        // The page may have preloaded the file, and a new try would queue behind that request if it hangs.
        String address = url(FAILED_FETCHES.contains(path) ? path + "?again" : path);
        fetch(address, PATIENCE_MILLIS, onText::accept, () -> {
            FAILED_FETCHES.add(path);
            onFailed.run();
        });
    }

    /** Starts the download of all that {@link #run} will need. */
    static void preload(String name, boolean styled) {
        append("link", "rel", "preload", "as", "script", "href", buildUrl(name + ".js"));
        if (styled) {
            append("link", "rel", "preload", "as", "style", "href", buildUrl(name + ".css"));
        }
        if (!language.isEnglish()) {
            append("link", "rel", "preload", "as", "script", "href", buildUrl(wordsOf(name, language) + ".js"));
        }
    }

    /**
     * Runs a script, once however often it is asked for. It waits for its styles, so that nothing is drawn bare. On a
     * slow network {@code onLoaded} may still follow {@code onFailed}.
     */
    static void run(String name, boolean styled, Runnable onLoaded, Runnable onFailed) {
        Runnable giveUp = deadline(name, onFailed);
        if (!styled) {
            runScript(name, onLoaded, giveUp);
            return;
        }
        HTMLElement styles = append("link", "rel", "stylesheet", "href", buildUrl(name + ".css"));
        afterLoading(styles, () -> {
            if (hasRules(styles)) {
                runScript(name, onLoaded, giveUp);
            } else {
                giveUp.run();
            }
        });
    }

    /** Fetches a language's words for the scripts so far, and for later ones as they load. Tells whether all came. */
    public static void loadWords(Language chosen, Consumer<Boolean> then) {
        language = chosen;
        int[] due = {SCRIPTS.size()};
        boolean[] all = {true};
        for (String script : List.copyOf(SCRIPTS)) {
            loadWordsOf(script, loaded -> {
                all[0] &= loaded;
                if (--due[0] == 0) {
                    then.accept(all[0]);
                }
            });
        }
    }

    /** The language whose words are fetched. */
    public static Language language() {
        return language;
    }

    /** The path of a script's words within the build's folder, without its ending. */
    public static String wordsOf(String script, Language language) {
        return "words/" + language.code() + "/" + script;
    }

    private static void loadWordsOf(String script, Consumer<Boolean> then) {
        String words = wordsOf(script, language);
        if (language.isEnglish() || hasStarted(words)) {
            then.accept(true);
            return;
        }
        boolean[] told = {false};
        Dom.Callback settle = () -> {
            if (!told[0]) {
                told[0] = true;
                if (!hasStarted(words)) {
                    noteFailure();
                }
                then.accept(hasStarted(words));
            }
        };
        Dom.later(settle, PATIENCE_MILLIS / 2);
        afterLoading(append("script", "src", buildUrl(words + ".js")), settle);
    }

    /**
     * A host's error page may load without an error, so each file is judged by its effect. A script whose words do
     * not come runs in English.
     */
    private static void runScript(String name, Runnable onLoaded, Runnable giveUp) {
        if (!SCRIPTS.contains(name)) {
            SCRIPTS.add(name);
        }
        String url = buildUrl(name + ".js");
        loadWordsOf(
                name,
                loaded ->
                        afterLoading(append("script", "src", url), () -> (hasStarted(name) ? onLoaded : giveUp).run()));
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

    @JSBody(
            params = {"url", "millis", "onText", "onFailure"},
            script = """
            var patience = new AbortController();
            setTimeout(function() { patience.abort(); }, millis);
            fetch(url, {signal: patience.signal, cache: 'no-cache'})
                .then(function(r) { return r.ok ? r.text() : Promise.reject(r.status); }).then(onText, onFailure);""")
    private static native void fetch(String url, int millis, Dom.TextCallback onText, Dom.Callback onFailure);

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

    /** A sheet that the browser refused may throw when it is read, and in a sandbox every sheet does. */
    @JSBody(
            params = "link",
            script =
                    "try { return link.sheet.cssRules.length > 0; } catch (refused) { return self.origin === 'null'; }")
    private static native boolean hasRules(HTMLElement link);

    /** The site's assembler makes each bundle leave this mark. */
    @JSBody(params = "bundle", script = "return !!self['started ' + bundle + '.js'];")
    static native boolean hasStarted(String bundle);
}
