package brassatlas.web.ui;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.text;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.text.HomeWords;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import java.util.List;

/** What surrounds every screen but a board: a heading on the night sky, and the bar of sections. */
public final class Frame {
    /** In the bar's order. */
    public enum Section {
        HOME(Place.HOME, Icon.GRID, ShellWords.HOME),
        ATLAS(Place.MATHRAX, Icon.STAR, ShellWords.ATLAS),
        LEARN(Place.LEARN, Icon.BOOK, HomeWords.LEARN),
        MAKE(Place.MAKE, Icon.COMPASS, ShellWords.MAKE),
        LOGBOOK(Place.LOGBOOK, Icon.BARS, ShellWords.LOGBOOK);

        private final Place place;
        private final Icon icon;
        private final String label;

        Section(Place place, Icon icon, String label) {
            this.place = place;
            this.icon = icon;
            this.label = label;
        }
    }

    private Frame() {}

    /** A heading, then a column of comfortable width. */
    public static Node page(Section section, Node head, Node... content) {
        return around(section, "", head, div("frame-body", content));
    }

    public static Node widePage(Section section, Node head, Node... content) {
        return around(section, "wide", head, div("frame-body", content));
    }

    /** Without the bar, for a screen that is a step aside from a board and leads back to it. */
    public static Node aside(Node head, Node body) {
        return div("frame aside", element("main", "", head, body));
    }

    /** For a screen that lays out its own {@code main}. */
    public static Node around(Section section, String classes, Node... content) {
        return div("frame " + classes, element("main", "", content), cached(section, () -> bar(section)));
    }

    /** The title, a line under it (which may be empty), and any actions. */
    public static Node head(String title, String subtitle, Node... actions) {
        return element("header", "frame-head sky dial", titles(title, subtitle)).add(actions);
    }

    /** The same, with Back, for a screen within a section. */
    public static Node head(Runnable back, String title, String subtitle, Node... actions) {
        return element("header", "frame-head sky dial", Controls.back(back), titles(title, subtitle))
                .add(actions);
    }

    /** A link in a list of class {@code rows}. */
    public static Node row(Route route, Node picture, String title, String line) {
        return link(
                "", route, picture, div("titles", heading(3, title), paragraph("quiet", line)), Icon.FORWARD.node());
    }

    private static Node titles(String title, String subtitle) {
        return div("titles", heading(1, title), paragraph("subtitle", subtitle));
    }

    private static Node bar(Section current) {
        return element("nav", "sections")
                .named(translated(ShellWords.SECTIONS))
                .addEach(List.of(Section.values()), section -> {
                    Node link = link("", section.place.route(), section.icon.node(), text(translated(section.label)));
                    return section == current ? link.attr("aria-current", "page") : link;
                });
    }
}
