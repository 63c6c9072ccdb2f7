package brassatlas.web.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;
import org.teavm.jso.core.JSUndefined;

/**
 * The files of one version of the site, which the site's assembler lists at the top of the service worker's script.
 * Each is stored under its address and checksum, so releases share the files that did not change and cannot be handed
 * each other's.
 */
final class Release {
    private static final String PAGE = "index.html";
    private static final String BUILDS = "builds/";
    private static final String WORDS = "/words/";

    /** A newcomer's Play needs these pieces, so they come first and have the network to themselves. */
    private static final List<String> GUIDED_GAME = List.of("play", "requests", "extras", "screens");

    private final String root = scope();

    private @Nullable JSPromise<JSObject> downloading;

    /**
     * Stores whatever is missing, and fails if the host cannot supply exactly that. Of the languages it takes those that
     * the cache has any of, so that a new release starts offline in the player's.
     */
    JSPromise<JSObject> download() {
        if (downloading == null) {
            downloading = openCache()
                    .flatThen(cache -> cache.keys().flatThen(keys -> {
                        List<String> languages = new ArrayList<>();
                        for (int i = 0; i < keys.getLength(); i++) {
                            languages.add(languageOf(pathOf(keys.get(i).getUrl())));
                        }
                        Predicate<String> isWanted =
                                path -> languageOf(path).isEmpty() || languages.contains(languageOf(path));
                        return storeMissing(cache, path -> isWanted.test(path) && isOfGuidedGame(path))
                                .flatThen(stored -> storeMissing(cache, isWanted));
                    }))
                    .onSettled(() -> {
                        downloading = null;
                        return JSUndefined.instance();
                    });
        }
        return downloading;
    }

    /** Stores one language's words, and then drops every other's. */
    JSPromise<JSObject> keepLanguage(String code) {
        if (code.isEmpty()) {
            return done();
        }
        return openCache()
                .flatThen(cache -> storeMissing(cache, path -> languageOf(path).equals(code)))
                .flatThen(stored -> remove(key -> !List.of("", code).contains(languageOf(pathOf(key)))));
    }

    private static boolean isOfGuidedGame(String path) {
        return GUIDED_GAME.contains(path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.')));
    }

    private JSPromise<JSObject> storeMissing(FileCache cache, Predicate<String> isWanted) {
        JSArray<JSPromise<JSObject>> downloads = new JSArray<>();
        JSArray<JSString> paths = paths();
        for (int i = 0; i < paths.getLength(); i++) {
            if (isWanted.test(paths.get(i).stringValue())) {
                downloads.push(storedOrFetched(cache, paths.get(i).stringValue()));
            }
        }
        return JSPromise.all(downloads).flatThen(all -> done());
    }

    boolean is(String url, String path) {
        return url.startsWith(root) && pathOf(url).equals(path);
    }

    /** An older build's files count too, since a page that was open before the update may still ask for them. */
    boolean covers(String url) {
        return url.startsWith(root)
                && (checksum(pathOf(url)) != null || pathOf(url).startsWith(BUILDS));
    }

    /** Gives undefined where the file is neither stored nor to be had from the host, or storage cannot be used. */
    JSPromise<JSObject> find(String url) {
        return openCache()
                .flatThen(cache -> storedOrFetched(cache, pathOf(url)))
                .catchError(failure -> JSUndefined.instance());
    }

    JSPromise<JSObject> removeOthers() {
        return remove(key -> checksum(pathOf(key)) == null || !key.equals(key(pathOf(key))));
    }

    private JSPromise<JSObject> remove(Predicate<String> isUnwanted) {
        return openCache()
                .flatThen(cache -> cache.keys().flatThen(keys -> {
                    JSArray<JSPromise<JSObject>> removals = new JSArray<>();
                    for (int i = 0; i < keys.getLength(); i++) {
                        if (isUnwanted.test(keys.get(i).getUrl())) {
                            removals.push(cache.delete(keys.get(i)));
                        }
                    }
                    return JSPromise.all(removals).flatThen(all -> done());
                }));
    }

    /** The cache belongs to the whole origin, so anything may have emptied it since the release was installed. */
    private JSPromise<JSObject> storedOrFetched(FileCache cache, String path) {
        return cache.match(key(path))
                .flatThen(stored -> !JSObjects.isUndefined(stored) || checksum(path) == null
                        ? JSPromise.resolve(stored)
                        : fetchFile(path)
                                .flatThen(response -> cache.put(key(path), withoutRedirect(response)))
                                .flatThen(put -> cache.match(key(path))));
    }

    private JSPromise<FileCache.Response> fetchFile(String path) {
        if (path.equals(PAGE)) {
            // A host may serve the page at only one of its two addresses.
            return fetchPage(root).flatCatchError(absent -> fetchPage(root + PAGE));
        } else if (path.endsWith(".html")) {
            return fetchPage(root + path);
        }
        // The browser's own copy saves a download, unless it was caught halfway through an upload.
        return fetch(root + path, path.startsWith(BUILDS) ? "force-cache" : "no-cache", checksum(path))
                .flatCatchError(mismatch -> fetch(root + path, "reload", checksum(path)));
    }

    /** Some hosts add to a page, so this one has only to name the right build. */
    private static JSPromise<FileCache.Response> fetchPage(String url) {
        return fetch(url, "no-cache", "")
                .flatThen(response -> response.copy()
                        .text()
                        .flatThen(html -> response.isOk() && html.stringValue().contains(buildFolder())
                                ? JSPromise.resolve(response)
                                : JSPromise.reject(JSString.valueOf("The host's page is of another build."))));
    }

    private String key(String path) {
        return path.startsWith(BUILDS) ? root + path : root + path + "?" + checksum(path);
    }

    private String pathOf(String url) {
        int end = root.length();
        while (end < url.length() && url.charAt(end) != '?' && url.charAt(end) != '#') {
            end++;
        }
        return end == root.length() ? PAGE : url.substring(root.length(), end);
    }

    /** Empty for a file that serves every language. */
    private static String languageOf(String path) {
        int words = path.indexOf(WORDS);
        return words < 0 ? "" : path.substring(words + WORDS.length(), path.lastIndexOf('/'));
    }

    private static JSPromise<JSObject> done() {
        return JSPromise.resolve(JSUndefined.instance());
    }

    /** A navigation refuses a stored response that came by way of a redirect. */
    @JSBody(
            params = "response",
            script = "return response.redirected ? new Response(response.body, response) : response;")
    private static native FileCache.Response withoutRedirect(FileCache.Response response);

    @JSBody(script = "return self.registration.scope;")
    private static native String scope();

    /** Named after the scope, since copies of the site in other folders share the origin's caches. */
    @JSBody(script = "return caches.open('brass-atlas ' + self.registration.scope);")
    private static native JSPromise<FileCache> openCache();

    @JSBody(script = "return self.release.build;")
    private static native String buildFolder();

    @JSBody(script = "return Array.from(self.release.files.keys());")
    private static native JSArray<JSString> paths();

    @JSBody(params = "path", script = "return self.release.files.get(path) || null;")
    private static native @Nullable String checksum(String path);

    @JSBody(
            params = {"url", "cache", "integrity"},
            script = "return fetch(url, {cache: cache, integrity: integrity});")
    private static native JSPromise<FileCache.Response> fetch(String url, String cache, @Nullable String integrity);
}
