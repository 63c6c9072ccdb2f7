package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.span;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.store.Atlas;
import brassatlas.store.Bests;
import brassatlas.store.Inventory;
import brassatlas.store.Streak;
import brassatlas.text.ActivityWords;
import brassatlas.text.ArchiveWords;
import brassatlas.text.DailyWords;
import brassatlas.text.DateWords;
import brassatlas.text.FrameWords;
import brassatlas.text.LogbookWords;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.shell.Shell;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.WeekTicks;
import java.util.List;

/** The player's figures on the sky, and under them one part of the logbook. Each part has an address of its own. */
public final class LogbookScreen implements Screen {
    private static final List<Place> TABS = List.of(Place.LOGBOOK, Place.SAVES, Place.ARCHIVE, Place.ACTIVITY);

    private final Services services;
    private Place tab;
    private LogbookTab part;
    private Inventory inventory;
    private Bests bests;
    private Streak streak;

    public LogbookScreen(Services services, Route route) {
        this.services = services;
        tab = route.place();
        inventory = new Inventory(services.library());
        bests = Bests.of(inventory);
        streak = Streak.of(services.library(), DateWords.firstWeekday());
        part = partAt(route);
    }

    @Override
    public String title() {
        return translated(FrameWords.LOGBOOK);
    }

    @Override
    public Node view() {
        Node tabs = div("tabs")
                .role("group")
                .named(translated(LogbookWords.SHOW))
                .addEach(
                        TABS,
                        place -> button("", () -> show(place), name(place)).state("aria-pressed", place == tab));
        return Frame.widePage(
                Frame.Section.LOGBOOK, head(), tabs, div("", part.view()).key(name(tab)));
    }

    @Override
    public void back() {
        services.host().back(Place.HOME.route());
    }

    @Override
    public void onPageEvent(PageEvent event) {
        // A hidden logbook would be read again for every move in another tab.
        if (event == PageEvent.SHOWN || (event == PageEvent.STORAGE_CHANGED && !Shell.isHidden())) {
            count();
            part.refresh();
        }
    }

    private void count() {
        inventory = new Inventory(services.library());
        bests = Bests.of(inventory);
        streak = Streak.of(services.library(), DateWords.firstWeekday());
    }

    /** The tabs share one entry in the history, so that Back leaves the logbook. */
    private void show(Place place) {
        tab = place;
        part = partAt(place.route());
        services.host().rewriteAddress(place.route());
    }

    private LogbookTab partAt(Route route) {
        return switch (route.place()) {
            case SAVES -> new SavedBoards(services, inventory, this::count);
            case ARCHIVE -> new ArchivePart(services, route.detail());
            case ACTIVITY -> new ActivityPart(services);
            default -> new BestsPart(services, () -> bests);
        };
    }

    private Node head() {
        Node figures = div(
                "tallies",
                figure(bests.boards(), LogbookWords.boards(bests.boards())),
                figure(bests.dailies(), LogbookWords.dailies(bests.dailies())),
                figure(bests.charts(), LogbookWords.charts(Atlas.CHART_COUNT)));
        String run = streak.run() == 0 ? translated(LogbookWords.NO_RUN) : DailyWords.run(streak.run());
        return div("logbook-head", Frame.head(title(), run, WeekTicks.of(streak), figures));
    }

    static Node figure(int value, String caption) {
        return div("", element("b", "", String.valueOf(value)), span("quiet", caption));
    }

    private static String name(Place tab) {
        return switch (tab) {
            case SAVES -> translated(LogbookWords.BOARDS);
            case ARCHIVE -> translated(ArchiveWords.TITLE);
            case ACTIVITY -> translated(ActivityWords.TITLE);
            default -> translated(LogbookWords.BESTS);
        };
    }
}
