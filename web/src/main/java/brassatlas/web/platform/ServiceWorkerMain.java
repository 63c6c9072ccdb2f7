package brassatlas.web.platform;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;

/**
 * The service worker. It installs only once it holds every file of its release, then answers from those alone. A newer
 * release waits until the player accepts it or closes the game.
 */
public final class ServiceWorkerMain {
    /** From a page: the player has accepted this release. */
    public static final String TAKE_OVER = "take over";

    /** From a page that has just loaded from this release. */
    public static final String TIDY = "tidy";

    /** From a page that has started, come back into view or regained the network, with its language's code after it. */
    public static final String REFILL = "refill";

    /** The path that the manifest has shared pictures sent to, and at which the page asks for them. */
    public static final String SHARE = "share";

    private ServiceWorkerMain() {}

    public static void main(String[] arguments) {
        Release release = new Release();
        SharedPicture shared = new SharedPicture();
        listen("install", event -> event.waitUntil(release.download()));
        listen("activate", event -> event.waitUntil(claimPages()));
        listen("fetch", event -> {
            String url = event.getRequest().getUrl();
            boolean asks = event.getRequest().getMethod().equals("GET");
            if (release.is(url, SHARE) && asks) {
                event.respondWith(shared.give());
            } else if (release.is(url, SHARE)) {
                event.respondWith(shared.take(event.getRequest()));
                event.waitUntil(shared.expiry());
            } else if (asks && release.covers(url)) {
                event.respondWith(release.find(url).flatThen(stored -> orFetch(stored, event.getRequest())));
            }
        });
        listen("message", event -> {
            if (TAKE_OVER.equals(event.getData())) {
                event.waitUntil(skipWaiting());
            } else if (TIDY.equals(event.getData())) {
                event.waitUntil(openPages().flatThen(pages -> tidy(release, pages.getLength())));
            } else if (event.getData().startsWith(REFILL)) {
                String language = event.getData().substring(REFILL.length());
                event.waitUntil(release.keepLanguage(language)
                        .flatThen(kept -> release.download())
                        .catchError(offline -> null));
            }
        });
    }

    /** Another page may still be running an older release, and a newer release may be half downloaded. */
    private static JSPromise<JSObject> tidy(Release release, int pages) {
        return pages > 1 || hasSuccessor() ? JSPromise.resolve(null) : release.removeOthers();
    }

    private interface WorkerEvent extends JSObject {
        @JSProperty
        FileCache.Request getRequest();

        @JSProperty
        String getData();

        void waitUntil(JSPromise<JSObject> work);

        void respondWith(JSPromise<JSObject> response);
    }

    @JSFunctor
    private interface Listener extends JSObject {
        void handle(WorkerEvent event);
    }

    @JSBody(
            params = {"type", "listener"},
            script = "self.addEventListener(type, listener);")
    private static native void listen(String type, Listener listener);

    @JSBody(
            params = {"stored", "request"},
            script = "return stored ? Promise.resolve(stored) : fetch(request);")
    private static native JSPromise<JSObject> orFetch(JSObject stored, FileCache.Request request);

    @JSBody(script = "return self.clients.claim();")
    private static native JSPromise<JSObject> claimPages();

    @JSBody(script = "return self.clients.matchAll();")
    private static native JSPromise<JSArray<JSObject>> openPages();

    @JSBody(script = "return self.skipWaiting();")
    private static native JSPromise<JSObject> skipWaiting();

    @JSBody(script = "return !!(self.registration.installing || self.registration.waiting);")
    private static native boolean hasSuccessor();
}
