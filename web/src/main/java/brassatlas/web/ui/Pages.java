package brassatlas.web.ui;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;

import brassatlas.app.Place;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.SiteFiles;

/** The parts that screens are made of. */
public final class Pages {
    private Pages() {}

    /** A scrolling column of comfortable width. */
    public static Node page(Node... children) {
        return element("main", "page", children);
    }

    /** Back, the title with a line under it (which may be empty), and any actions. */
    public static Node header(String title, String subtitle, Runnable back, Node... actions) {
        return header(title, paragraph("subtitle", subtitle), back, actions);
    }

    public static Node header(String title, Node subtitle, Runnable back, Node... actions) {
        return element(
                        "header",
                        "bar",
                        Controls.iconButton(Icon.BACK, translated(ShellWords.BACK), back),
                        div("titles", heading(1, title), subtitle))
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
                Controls.iconButton(Icon.BACK, translated(ShellWords.BACK), back),
                div(
                        "empty-state",
                        element("svg", "engraving", instrument("TELESCOPE"))
                                .attr("viewBox", "0 0 100 100")
                                .silent(),
                        heading(1, title),
                        paragraph("", reason).role("alert").key(reason),
                        div("actions", link("button", Place.HOME.route(), translated(ShellWords.HOME)), remedy)));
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
