package brassatlas.web.calendars;

import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;

import brassatlas.calendar.Day;
import brassatlas.catalog.Daily;
import brassatlas.puzzle.Game;
import brassatlas.save.Progress;
import brassatlas.screen.Host;
import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.screen.archive.ArchivePresenter;
import brassatlas.text.ArchiveWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Pages;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Draws an {@link ArchivePresenter}. */
public final class ArchiveScreen implements Screen {
    private final Host host;
    private final ArchivePresenter archive;

    public ArchiveScreen(Services services, String detail) {
        host = services.host();
        archive = new ArchivePresenter(services, detail);
    }

    @Override
    public String title() {
        return ArchiveWords.TITLE;
    }

    @Override
    public Node view() {
        return switch (archive.state()) {
            case LOADING -> page(Pages.waiting(ShellWords.LOADING));
            case NOT_LOADED ->
                Pages.failure(
                        title(),
                        ShellWords.NOT_LOADED,
                        this::back,
                        button("button primary", archive::load, ShellWords.TRY_AGAIN));
            case NOTHING_YET -> page(Pages.emptyState(paragraph("", ArchiveWords.NOTHING_YET)));
            case READY ->
                page(div(
                        "stack",
                        MonthNodes.pager(archive.pager(), archive::step),
                        div("month-pair").addEach(Daily.GAMES, this::calendar)));
        };
    }

    @Override
    public void back() {
        host.up(Place.HOME.route());
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.SHOWN) {
            archive.load();
        }
    }

    private Node page(Node content) {
        return Pages.page(Pages.header(title(), ArchiveWords.SUBTITLE, this::back), content);
    }

    private Node calendar(Game game) {
        Map<Day, Node> days = new HashMap<>();
        int finished = 0;
        for (ArchivePresenter.Entry entry : archive.entries(game)) {
            days.put(entry.day(), day(entry));
            finished += entry.progress().isFinished() ? 1 : 0;
        }
        return element(
                "section",
                "card month-card",
                div(
                        "month-head",
                        heading(3, PuzzleWords.game(game)),
                        span("quiet", ArchiveWords.finished(finished, days.size()))),
                MonthNodes.calendar(archive.pager(), archive.today(), day -> Optional.ofNullable(days.get(day))));
    }

    private static Node day(ArchivePresenter.Entry entry) {
        Progress progress = entry.progress();
        String name = ArchiveWords.day(entry.game(), entry.day(), progress, entry.daily());
        String mark = ArchiveWords.mark(progress, entry.daily());
        return MonthNodes.day(
                        "a", entry.day(), mark, progress.isFinished(), progress.kind() == Progress.Kind.IN_PROGRESS)
                .attr("href", Route.daily(entry.game(), entry.day()).href())
                .attr("title", name)
                .named(name);
    }
}
