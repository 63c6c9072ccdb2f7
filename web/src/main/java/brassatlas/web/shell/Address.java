package brassatlas.web.shell;

import brassatlas.app.Navigation;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.text.Language;
import brassatlas.text.Message;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomEvent;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The browser's address and history, for the page's one {@link Navigation}. The embed has none. */
public final class Address implements Navigation.Browser {
    private static @Nullable Navigation navigation;

    private Address() {}

    static void start(Navigation.Page page) {
        Navigation started = new Navigation(new Address(), page);
        navigation = started;
        Dom.window().addEventListener("popstate", event -> started.arrived());
        // Left to the browser, a link in a dialog would bury the dialog's entry under its own.
        Dom.window().addEventListener("click", event -> {
            String href = claimLink(event);
            if (href != null) {
                started.go(Route.parse(href));
            }
        });
    }

    public static Navigation navigation() {
        return Objects.requireNonNull(navigation);
    }

    public static Route current() {
        return navigation().route();
    }

    /** The route as a whole URL. Only a pupil's link names the language: a friend may read another. */
    public static String url(Route route) {
        Language language = Message.translation().language();
        boolean named = route.place() == Place.SET && !language.isEnglish();
        return base() + (named ? "?lang=" + language.code() : "") + route.href();
    }

    @Override
    public String address() {
        return Dom.hash();
    }

    @Override
    public String state() {
        return storedState();
    }

    @Override
    public void push(String state, String address) {
        change("pushState", state, address);
    }

    @Override
    public void replace(String state, String address) {
        change("replaceState", state, address);
    }

    @Override
    public void back(int steps) {
        goBack(steps);
    }

    @Override
    public int newId() {
        return BrowserHost.randomInt();
    }

    /** The address of a link within the game that was plainly clicked. The browser then leaves it to us. */
    @JSBody(params = "event", script = """
            var link = event.target.closest('a[href^="#/"]');
            if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return null;
            event.preventDefault();
            return link.hash;""")
    private static native @Nullable String claimLink(DomEvent event);

    @JSBody(script = "return location.origin + location.pathname;")
    private static native String base();

    @JSBody(script = "return '' + (history.state || '');")
    private static native String storedState();

    @JSBody(
            params = {"how", "state", "hash"},
            script = "history[how](state, '', hash);")
    private static native void change(String how, String state, String hash);

    @JSBody(params = "steps", script = "history.go(-steps);")
    private static native void goBack(int steps);
}
