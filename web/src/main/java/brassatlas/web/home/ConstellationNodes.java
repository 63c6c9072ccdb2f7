package brassatlas.web.home;

import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.path;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.svg;

import brassatlas.app.Route;
import brassatlas.app.home.AtlasPresenter.Entry;
import brassatlas.game.Constellation;
import brassatlas.store.Progress;
import brassatlas.text.AtlasWords;
import brassatlas.text.Passage;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Pages;
import java.util.List;

/** One constellation: its name and line, the engraved instrument, and a star for each chart. */
final class ConstellationNodes {
    private ConstellationNodes() {}

    /** Takes the constellation's ten charts, in order. */
    static Node of(List<Entry> charts, int selected) {
        Constellation constellation = Constellation.of(charts.get(0).chart().number());
        Passage words = AtlasWords.of(constellation);
        int finished = 0;
        Node stars = div("stars", figure(constellation, charts));
        for (Constellation.Star star : constellation.stars()) {
            Entry entry = entryOf(star, charts);
            finished += entry.progress().isFinished() ? 1 : 0;
            stars.add(star(star, entry, star.chart() == selected));
        }
        String progress = AtlasWords.progress(
                finished,
                charts.get(0).chart().level(),
                charts.get(charts.size() - 1).chart().level());
        return element(
                        "section",
                        finished == charts.size() ? "constellation complete" : "constellation",
                        div("", heading(2, words.title()), paragraph("quiet", progress)),
                        stars,
                        paragraph("motto", words.text()))
                .attr("style", "--lit:" + finished);
    }

    private static Node figure(Constellation constellation, List<Entry> charts) {
        StringBuilder lit = new StringBuilder();
        StringBuilder dark = new StringBuilder();
        for (Constellation.Link link : constellation.links()) {
            boolean joined = entryOf(link.from(), charts).progress().isFinished()
                    && entryOf(link.to(), charts).progress().isFinished();
            (joined ? lit : dark)
                    .append("M" + link.from().x() + " " + link.from().y() + "L"
                            + link.to().x() + " " + link.to().y());
        }
        return svg(
                "",
                100,
                Pages.instrument(constellation.name()),
                path("dark", dark.toString()),
                path("lit", lit.toString()));
    }

    private static Node star(Constellation.Star star, Entry entry, boolean selected) {
        Progress progress = entry.progress();
        String look = progress.isFinished() ? " brass" : progress.kind() == Progress.Kind.IN_PROGRESS ? " begun" : "";
        return link(
                        "chart" + look,
                        Route.chart(star.chart()),
                        span("unseen", entry.spoken()),
                        element("b", "", String.valueOf(star.chart())).silent())
                .attr("data-chart", star.chart())
                .state("aria-current", selected)
                .attr(
                        "style",
                        "left:" + star.x() + "%;top:" + star.y() + "%;--filled:"
                                + 100 * entry.entered() / entry.toEnter() + "%");
    }

    private static Entry entryOf(Constellation.Star star, List<Entry> charts) {
        return charts.get((star.chart() - 1) % Constellation.STARS);
    }
}
