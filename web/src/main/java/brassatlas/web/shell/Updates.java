package brassatlas.web.shell;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.store.Library;
import brassatlas.text.InstallWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.ServiceWorkerMain;
import brassatlas.web.platform.SiteFiles;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.PageLanguage;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** Registers the service worker, and offers each new release without ever reloading the page unasked. */
public final class Updates {
    private static final int REGISTER_DELAY_MILLIS = 800;

    private static Runnable onReady = () -> {};
    private static @Nullable Registration registration;
    private static boolean ready;
    private static boolean accepted;
    private static BooleanSupplier holdsUnsaved = () -> false;

    private Updates() {}

    /** Does nothing on a plain-HTTP address, which has no service workers. {@code whenReady} runs at most once. */
    public static void start(Library library, Runnable whenReady) {
        holdsUnsaved = library::holdsAnything;
        onReady = whenReady;
        DomElement workers = serviceWorkers();
        if (workers == null) {
            return;
        }
        boolean[] controlled = {isControlled()};
        workers.addEventListener("controllerchange", event -> {
            if (accepted && !holdsUnsaved.getAsBoolean()) {
                reload();
            } else if (controlled[0]) {
                // Another tab has accepted the release, which leaves this one only to reload.
                becomeReady();
            }
            controlled[0] = true;
            refill();
        });
        Dom.window().addEventListener(PageLanguage.CHANGED, event -> refill());
        tellController(ServiceWorkerMain.TIDY);
        Dom.later(Updates::registerWhenIdle, REGISTER_DELAY_MILLIS);
    }

    /** Whether the game is stored, so that it starts without a network. */
    static boolean worksOffline() {
        return serviceWorkers() != null && isControlled();
    }

    /** A card that offers the update, where there is one. */
    public static Node card() {
        return when(
                isOffered(),
                () -> div(
                        "card notice",
                        paragraph("", translated(InstallWords.UPDATE_READY)),
                        button("button primary", Updates::accept, translated(InstallWords.UPDATE))));
    }

    public static Node menuItem() {
        return when(
                isOffered(),
                () -> Controls.labelled("", Icon.RESTART, translated(InstallWords.UPDATE), Updates::accept));
    }

    /** Storing the whole site must not compete with the first board for a slow network. */
    private static void registerWhenIdle() {
        if (Dom.root().querySelector(".waiting") == null) {
            register(SiteFiles.url("service-worker.js"), Updates::watch);
        } else {
            Dom.later(Updates::registerWhenIdle, REGISTER_DELAY_MILLIS);
        }
    }

    private static void watch(Registration registered) {
        registration = registered;
        Dom.Callback look = () -> {
            if (registered.getWaiting() != null && registered.getActive() != null) {
                becomeReady();
            }
        };
        look.run();
        refill();
        afterEachInstall(registered, look);
        afterEachInstallFound(registered, () -> afterEachInstall(registered, look));
        // An installed game may stay open for weeks, and the browser only looks for a release when a page loads.
        Dom.window().addEventListener("visibilitychange", event -> check(registered));
        Dom.window().addEventListener("online", event -> check(registered));
    }

    private static void check(Registration registered) {
        if (!Dom.isHidden()) {
            lookForRelease(registered);
            refill();
        }
    }

    private static void refill() {
        tellController(ServiceWorkerMain.REFILL + SiteFiles.language().code());
    }

    /** A reload would drop whatever storage has refused. */
    private static boolean isOffered() {
        return ready && !holdsUnsaved.getAsBoolean();
    }

    private static void becomeReady() {
        if (!ready) {
            ready = true;
            onReady.run();
        }
    }

    static void accept() {
        if (holdsUnsaved.getAsBoolean()) {
            return;
        }
        accepted = true;
        DomElement waiting = registration == null ? null : registration.getWaiting();
        if (waiting == null) {
            reload();
        } else {
            tell(waiting, ServiceWorkerMain.TAKE_OVER);
        }
    }

    private interface Registration extends JSObject {
        @JSProperty
        @Nullable
        DomElement getWaiting();

        @JSProperty
        @Nullable
        DomElement getActive();
    }

    /** Merely asking may throw where the player has blocked site data. */
    @JSBody(script = "try { return navigator.serviceWorker || null; } catch (blocked) { return null; }")
    private static native @Nullable DomElement serviceWorkers();

    /** A refusal only means that there is no offline play. */
    @JSBody(
            params = {"url", "then"},
            script = "navigator.serviceWorker.register(url).then(function(r) { if (r) then(r); }, function() {});")
    private static native void register(String url, Dom.ObjectCallback<Registration> then);

    @JSBody(
            params = {"registration", "callback"},
            script = "registration.onupdatefound = callback;")
    private static native void afterEachInstallFound(Registration registration, Dom.Callback callback);

    @JSBody(
            params = {"registration", "callback"},
            script = "if (registration.installing) registration.installing.onstatechange = callback;")
    private static native void afterEachInstall(Registration registration, Dom.Callback callback);

    @JSBody(params = "registration", script = "registration.update().catch(function() {});")
    private static native void lookForRelease(Registration registration);

    @JSBody(script = "return !!navigator.serviceWorker.controller;")
    private static native boolean isControlled();

    @JSBody(params = "message", script = "var c = navigator.serviceWorker.controller; if (c) c.postMessage(message);")
    private static native void tellController(String message);

    @JSBody(
            params = {"worker", "message"},
            script = "worker.postMessage(message);")
    private static native void tell(DomElement worker, String message);

    @JSBody(script = "location.reload();")
    private static native void reload();
}
