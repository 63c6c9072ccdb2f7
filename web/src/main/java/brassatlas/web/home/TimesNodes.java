package brassatlas.web.home;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Route;
import brassatlas.app.home.AtlasPresenter.Entry;
import brassatlas.text.AtlasWords;
import brassatlas.text.ReviewWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Dialogs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The chosen chart's card, and the table of all the times at one size. */
final class TimesNodes {
    private TimesNodes() {}

    static Node card(Entry entry, Optional<Route> replay, Host host) {
        int number = entry.chart().number();
        return div(
                "chosen",
                div(
                        "titles",
                        heading(2, AtlasWords.chart(number)),
                        paragraph(
                                "quiet",
                                AtlasWords.summary(entry.chart(), entry.progress(), entry.entered(), entry.toEnter())),
                        fastest("p", entry)),
                when(replay, route -> link("button plain", route, translated(ReviewWords.REPLAY))),
                button(
                        "button primary large",
                        () -> host.go(Route.chart(number)),
                        AtlasWords.action(entry.progress())));
    }

    static Node dialog(List<Entry> entries, Runnable onClose) {
        List<Entry> timed = new ArrayList<>(entries);
        timed.removeIf(
                entry -> !entry.progress().isFinished() && entry.fastest().isEmpty());
        Node head = element("tr", "")
                .addEach(translated(AtlasWords.TIMES_COLUMNS), column -> element("th", "quiet", column));
        return Dialogs.of(
                translated(AtlasWords.TIMES),
                onClose,
                timed.isEmpty()
                        ? paragraph("", translated(AtlasWords.NO_TIMES))
                        : element(
                                "table",
                                "times",
                                element("thead", "", head),
                                element("tbody", "").addEach(timed, TimesNodes::row)));
    }

    private static Node row(Entry entry) {
        int number = entry.chart().number();
        return element(
                "tr",
                "",
                element("td", "", link("", Route.chart(number), AtlasWords.chart(number))),
                element("td", "", entry.progress().isFinished() ? entry.status() : ""),
                fastest("td", entry));
    }

    private static Node fastest(String tag, Entry entry) {
        Node line = element(tag, "fastest");
        entry.fastest()
                .ifPresent(time -> line.add(text(AtlasWords.fastest(time) + " "), element("bdi", "", time.name())));
        return line;
    }
}
