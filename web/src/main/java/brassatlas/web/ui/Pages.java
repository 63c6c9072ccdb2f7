package brassatlas.web.ui;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.svg;

import brassatlas.app.Place;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.SiteFiles;
import java.util.List;

/** The parts that screens are made of. */
public final class Pages {
    private Pages() {}

    /** A whole screen that is {@link #waiting}, with a title for screen readers alone. */
    public static Node waitingPage(String title, String message, Node... actions) {
        return element("main", "page", element("h1", "unseen", title), waiting(message, actions));
    }

    /** Back, the title with a line under it (which may be empty), and any actions. */
    public static Node header(String title, String subtitle, Runnable back, Node... actions) {
        return header(title, paragraph("subtitle", subtitle), back, actions);
    }

    public static Node header(String title, Node subtitle, Runnable back, Node... actions) {
        return element("header", "bar", Controls.back(back), div("titles", heading(1, title), subtitle))
                .add(actions);
    }

    /** A refusal or a failure, which screen readers speak at once. */
    public static Node alert(String message) {
        return paragraph("alert", message).role("alert").key(message);
    }

    /** A whole screen that says why it cannot show what was asked, and leads home. */
    public static Node failure(String title, String reason, Runnable back, Node remedy) {
        return element(
                "main",
                "failure sky dial",
                Controls.back(back),
                div(
                        "empty-state",
                        svg("engraving", 100, instrument("TELESCOPE")),
                        heading(1, title),
                        paragraph("", reason).role("alert").key(reason),
                        div("actions", link("button", Place.HOME.route(), translated(ShellWords.HOME)), remedy)));
    }

    /** In place of a part of a screen that could not be fetched. */
    public static Node notLoaded(String buttonClasses, Runnable tryAgain) {
        return div(
                "stack",
                alert(translated(ShellWords.NOT_LOADED)),
                button(buttonClasses, tryAgain, translated(ShellWords.TRY_AGAIN)));
    }

    /** In place of a whole screen that could not be fetched. */
    public static Node notLoadedPage(String title, Runnable back, Runnable tryAgain) {
        return failure(title, translated(ShellWords.NOT_LOADED), back, Controls.tryAgain(tryAgain));
    }

    /** {@code tag} is {@code ul}, or {@code ol} for numbered steps. */
    public static Node points(String tag, List<String> points) {
        return element(tag, "points").addEach(points, point -> element("li", "", point));
    }

    /** The drawing of a constellation, by its name, for an {@code svg} of 100 units square. */
    public static Node instrument(String name) {
        return element("use", "").attr("href", "icons/instruments.svg#" + name);
    }

    /** For a list with nothing in it, or a screen that cannot show what was asked. */
    public static Node emptyState(Node... children) {
        return div("empty-state", emblem()).add(children);
    }

    /** Says what the player is waiting for. It fades in late, so that a short wait shows nothing. */
    public static Node waiting(String message, Node... actions) {
        return div("empty-state waiting", emblem(), paragraph("", message).role("status"))
                .add(actions);
    }

    public static Node emblem() {
        return element("img", "emblem")
                .attr("src", SiteFiles.url("icons/emblem.svg"))
                .attr("alt", "");
    }
}
