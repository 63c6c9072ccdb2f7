package brassatlas.web.shell;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Place;
import brassatlas.text.HomeWords;
import brassatlas.text.InstallWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomEvent;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.Capabilities;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** A quiet Install button: the browser's own prompt where it has one, and directions in Safari. */
public final class InstallOffer {
    private static @Nullable DomEvent prompt;
    private static boolean directionsOpen;

    private InstallOffer() {}

    /** Call it at start-up, since the browser makes its offer only once. */
    public static void start(Runnable redraw) {
        Dom.window().addEventListener("beforeinstallprompt", event -> {
            event.preventDefault();
            prompt = event;
            redraw.run();
        });
        Dom.window().addEventListener("appinstalled", event -> {
            prompt = null;
            redraw.run();
        });
    }

    public static Node offer() {
        return when(
                prompt != null && !Capabilities.isSafariTab(),
                () -> Controls.labelled("", Icon.DOWNLOAD, translated(InstallWords.INSTALL), InstallOffer::install));
    }

    /** Shown from the first visit, since the installed game starts with storage of its own. */
    public static Node safariNotice() {
        return when(
                Capabilities.isSafariTab(),
                () -> div(
                        "card notice",
                        paragraph("", translated(InstallWords.SAFARI_CLEARS)),
                        button("button", InstallOffer::install, translated(InstallWords.INSTALL))));
    }

    public static Node directions() {
        return when(
                directionsOpen,
                () -> Dialogs.of(
                        translated(InstallWords.IOS_TITLE),
                        InstallOffer::closeDirections,
                        Pages.points(
                                "ol",
                                translated(Capabilities.hasTouch() ? InstallWords.IOS_STEPS : InstallWords.MAC_STEPS)),
                        when(Updates.worksOffline(), () -> paragraph("", translated(InstallWords.OFFLINE))),
                        paragraph("quiet", translated(InstallWords.IOS_SAVES)),
                        div("actions", link("button", Place.SAVES.route(), translated(HomeWords.SAVES)))));
    }

    public static void closeDirections() {
        directionsOpen = false;
    }

    private static void install() {
        if (prompt == null) {
            directionsOpen = true;
        } else {
            show(prompt);
            prompt = null;
        }
    }

    @JSBody(params = "offer", script = "offer.prompt();")
    private static native void show(DomEvent offer);
}
