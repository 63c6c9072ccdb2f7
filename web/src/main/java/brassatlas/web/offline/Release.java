package brassatlas.web.offline;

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

    private final String root = scope();

    /** Stores whatever is missing, and fails if the host cannot supply exactly that. */
    JSPromise<JSObject> download() {
        return openCache().flatThen(cache -> {
            JSArray<JSPromise<JSObject>> downloads = new JSArray<>();
            JSArray<JSString> paths = paths();
            for (int i = 0; i < paths.getLength(); i++) {
                String path = paths.get(i).stringValue();
                downloads.push(cache.match(key(path))
                        .flatThen(stored -> JSObjects.isUndefined(stored) ? store(cache, path) : done()));
            }
            return JSPromise.all(downloads).flatThen(all -> done());
        });
    }

    /** An older build's files count too, since a page that was open before the update may still ask for them. */
    boolean covers(String url) {
        return url.startsWith(root)
                && (checksum(pathOf(url)) != null || pathOf(url).startsWith(BUILDS));
    }

    /** Gives undefined where the file is not stored, or storage cannot be read. */
    JSPromise<JSObject> find(String url) {
        return openCache()
                .flatThen(cache -> cache.match(key(pathOf(url))))
                .catchError(failure -> JSUndefined.instance());
    }

    JSPromise<JSObject> removeOthers() {
        return openCache()
                .flatThen(cache -> cache.keys().flatThen(keys -> {
                    JSArray<JSPromise<JSObject>> removals = new JSArray<>();
                    for (int i = 0; i < keys.getLength(); i++) {
                        String key = keys.get(i).getUrl();
                        if (checksum(pathOf(key)) == null || !key.equals(key(pathOf(key)))) {
                            removals.push(cache.delete(keys.get(i)));
                        }
                    }
                    return JSPromise.all(removals).flatThen(all -> done());
                }));
    }

    private JSPromise<JSObject> store(FileCache cache, String path) {
        if (!path.equals(PAGE)) {
            // The browser's own copy saves a download, unless it was caught halfway through an upload.
            return fetch(root + path, path.startsWith(BUILDS) ? "force-cache" : "no-cache", checksum(path))
                    .flatCatchError(mismatch -> fetch(root + path, "reload", checksum(path)))
                    .flatThen(response -> cache.put(key(path), response));
        }
        // Some hosts add to a page or redirect index.html, so this one has only to name the right build.
        return fetch(root, "no-cache", "")
                .flatThen(response -> response.copy()
                        .text()
                        .flatThen(html -> response.isOk() && html.stringValue().contains(buildFolder())
                                ? cache.put(key(path), response)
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

    private static JSPromise<JSObject> done() {
        return JSPromise.resolve(JSUndefined.instance());
    }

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
