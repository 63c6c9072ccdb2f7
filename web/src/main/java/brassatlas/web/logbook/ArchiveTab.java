package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;

import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.logbook.ArchivePresenter;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.store.Progress;
import brassatlas.text.ArchiveWords;
import brassatlas.text.DailyWords;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Pages;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Draws an {@link ArchivePresenter}. */
final class ArchiveTab implements LogbookTab {
    private final ArchivePresenter archive;

    ArchiveTab(Services services, String detail) {
        archive = new ArchivePresenter(services, detail);
    }

    @Override
    public Node view() {
        return switch (archive.state()) {
            case LOADING -> Pages.waiting(translated(ShellWords.LOADING));
            case NOT_LOADED ->
                Pages.emptyState(
                        Pages.alert(translated(ShellWords.NOT_LOADED)),
                        button("button primary", archive::load, translated(ShellWords.TRY_AGAIN)));
            case NOTHING_YET -> Pages.emptyState(paragraph("", translated(ArchiveWords.NOTHING_YET)));
            case READY ->
                div(
                        "stack archive",
                        div(
                                "archive-series",
                                Controls.choice(
                                        translated(ArchiveWords.SERIES),
                                        DailySeries.ALL,
                                        archive.chosen(),
                                        ArchiveWords::name,
                                        any -> true,
                                        archive::choose)),
                        MonthNodes.pager(archive.pager(), archive::step),
                        div("logbook-pair").addEach(DailySeries.ALL, this::calendar));
        };
    }

    @Override
    public void refresh() {
        archive.load();
    }

    private Node calendar(DailySeries series) {
        Map<Day, Node> days = new HashMap<>();
        int finished = 0;
        for (ArchivePresenter.Entry entry : archive.entries(series)) {
            days.put(entry.day(), day(series, entry));
            finished += entry.progress().isFinished() ? 1 : 0;
        }
        return element(
                "section",
                series.equals(archive.chosen()) ? "month-card month-shown" : "month-card",
                div(
                        "month-head",
                        heading(3, DailyWords.title(series)),
                        span(
                                "quiet",
                                days.isEmpty()
                                        ? translated(ArchiveWords.NOT_BEGUN)
                                        : ArchiveWords.finished(finished, days.size()))),
                MonthNodes.calendar(archive.pager(), archive.today(), day -> Optional.ofNullable(days.get(day))));
    }

    private static Node day(DailySeries series, ArchivePresenter.Entry entry) {
        Progress progress = entry.progress();
        String name = ArchiveWords.day(series, entry.day(), progress, entry.daily());
        String mark = ArchiveWords.mark(progress, entry.daily());
        Node day = MonthNodes.day(
                "a", entry.day(), mark, progress.isFinished(), progress.kind() == Progress.Kind.IN_PROGRESS, name);
        return day.attr("href", Route.daily(series, entry.day()).href()).attr("title", name);
    }
}
