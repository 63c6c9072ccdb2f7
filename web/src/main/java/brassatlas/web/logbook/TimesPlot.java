package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.path;
import static brassatlas.web.dom.Html.svg;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.logbook.Times;
import brassatlas.game.Day;
import brassatlas.store.Finishes;
import brassatlas.text.DateWords;
import brassatlas.text.LogbookWords;
import brassatlas.text.RecordWords;
import brassatlas.web.dom.Node;
import java.util.List;

/** Draws {@link Times} as dots about their trend. A screen reader is given a list instead. */
final class TimesPlot {
    private TimesPlot() {}

    /** Places are percentages, so that the plot stretches to any screen while its dots and labels keep their size. */
    static Node of(Times times) {
        List<Finishes.Entry> entries = times.plotted();
        List<Long> scale = times.scale();
        Node plot = element("svg", "");
        for (long mark : scale) {
            String y = down(scale, mark) + "%";
            plot.add(
                    element("line", "").attr("x2", "100%").attr("y1", y).attr("y2", y),
                    element("text", "", RecordWords.time(mark)).attr("x", -8).attr("y", y));
        }
        List<Long> trend = times.trend();
        if (!trend.isEmpty()) {
            plot.add(curve(down(scale, trend.get(0)), down(scale, trend.get(1)), down(scale, trend.get(2))));
        }
        int last = entries.size() - 1;
        for (int i = 0; i <= last; i++) {
            long millis = entries.get(i).finish().millis();
            boolean beyond = millis > scale.get(scale.size() - 1);
            plot.add(element("circle", beyond ? "beyond" : millis == times.best() ? "best" : "")
                    .attr("cx", (last == 0 ? 50 : 3 + 94 * i / last) + "%")
                    .attr("cy", down(scale, millis) + "%")
                    .attr("r", millis == times.best() ? 6 : 4));
        }
        Day from = entries.get(0).day();
        Day to = entries.get(last).day();
        Node dates = div(
                "logbook-line quiet",
                element("bdi", "", DateWords.shortDate(from)),
                when(!from.equals(to), () -> element("bdi", "", DateWords.shortDate(to))));
        return div(
                "",
                div("plot", plot, dates).attr("dir", "ltr").silent(),
                element("ol", "unseen")
                        .named(translated(LogbookWords.PLOT))
                        .addEach(entries, entry -> element("li", "", LogbookWords.dot(entry))));
    }

    /** Stands where the plot will be. It has no dots, which could be taken for the player's times. */
    static Node sketch() {
        return div("plot", element("svg", "", curve(10, 62, 85))).silent();
    }

    private static Node curve(int start, int middle, int end) {
        int control = Math.max(0, Math.min(100, 2 * middle - (start + end) / 2));
        return svg("", 100, path("", "M3 " + start + "Q50 " + control + " 97 " + end))
                .attr("preserveAspectRatio", "none");
    }

    private static int down(List<Long> scale, long millis) {
        long top = scale.get(scale.size() - 1);
        return (int) (100 * Math.max(0, top - millis) / (top - scale.get(0)));
    }
}
