package brassatlas.web.ui;

import brassatlas.app.Settings;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import org.teavm.jso.JSBody;

/** Keeps the page's colours in step with the setting and the system. */
public final class Themes {
    private Themes() {}

    public static void start(Settings settings) {
        Dom.window().addEventListener("storage", changed -> apply(settings));
        darkness().addEventListener("change", event -> apply(settings));
        apply(settings);
    }

    /** Also takes over settings that another tab, or a restored backup, has stored. */
    public static void apply(Settings settings) {
        settings.reload();
        boolean night = settings.theme() == Settings.Theme.SYSTEM
                ? isDark(darkness())
                : settings.theme() == Settings.Theme.NIGHT;
        Dom.setAttribute(Dom.root(), "data-theme", night ? "night" : "day");
        tintBrowser();
    }

    @JSBody(script = "return matchMedia('(prefers-color-scheme: dark)');")
    private static native DomElement darkness();

    @JSBody(params = "query", script = "return query.matches;")
    private static native boolean isDark(DomElement query);

    /** Gives the browser's own bar the colour of the screen's top. */
    @JSBody(script = """
            document.querySelector('meta[name=theme-color]').content = document.querySelector('.frame, .play')
                ? '#12252d' : getComputedStyle(document.documentElement).getPropertyValue('--page');""")
    public static native void tintBrowser();
}
