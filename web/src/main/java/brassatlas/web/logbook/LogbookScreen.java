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
import brassatlas.text.LogbookWords;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.shell.Shell;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.WeekTicks;
import java.util.List;

/** The player's figures on the sky, and under them one tab of the logbook. Each tab has an address of its own. */
public final class LogbookScreen implements Screen {
    /** In the order of the buttons. */
    private enum Tab {
        BESTS(Place.LOGBOOK),
        SAVES(Place.SAVES),
        ARCHIVE(Place.ARCHIVE),
        ACTIVITY(Place.ACTIVITY);

        private final Place place;

        Tab(Place place) {
            this.place = place;
        }
    }

    private final Services services;
    private Tab tab = Tab.BESTS;
    private LogbookTab content;
    private Inventory inventory;
    private Bests bests;
    private Streak streak;

    public LogbookScreen(Services services, Route route) {
        this.services = services;
        for (Tab each : Tab.values()) {
            tab = each.place == route.place() ? each : tab;
        }
        count();
        content = open(route.detail());
    }

    @Override
    public String title() {
        return translated(ShellWords.LOGBOOK);
    }

    @Override
    public Node view() {
        Node tabs = div("tabs")
                .role("group")
                .named(translated(LogbookWords.SHOW))
                .addEach(
                        List.of(Tab.values()),
                        each -> button("", () -> show(each), name(each)).state("aria-pressed", each == tab));
        return Frame.widePage(
                Frame.Section.LOGBOOK, head(), tabs, div("", content.view()).key(name(tab)));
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
            content.refresh();
        }
    }

    private void count() {
        inventory = new Inventory(services.library());
        bests = Bests.of(inventory);
        streak = Streak.of(services.library(), DateWords.firstWeekday());
    }

    /** The tabs share one entry in the history, so that Back leaves the logbook. */
    private void show(Tab chosen) {
        tab = chosen;
        content = open("");
        services.host().rewriteAddress(tab.place.route());
    }

    private LogbookTab open(String detail) {
        return switch (tab) {
            case SAVES -> new SavesTab(services, inventory, this::count);
            case ARCHIVE -> new ArchiveTab(services, detail);
            case ACTIVITY -> new ActivityTab(services);
            case BESTS -> new BestsTab(services, () -> bests);
        };
    }

    private Node head() {
        Node figures = div(
                "figures",
                figure(bests.boards(), LogbookWords.boards(bests.boards())),
                figure(bests.dailies(), LogbookWords.dailies(bests.dailies())),
                figure(bests.charts(), LogbookWords.charts(Atlas.CHART_COUNT)));
        String run = streak.run() == 0 ? translated(LogbookWords.NO_RUN) : DailyWords.run(streak.run());
        return div("logbook-head", Frame.head(title(), run, WeekTicks.of(streak), figures));
    }

    static Node figure(int value, String caption) {
        return div("", element("b", "", String.valueOf(value)), span("quiet", caption));
    }

    private static String name(Tab tab) {
        return switch (tab) {
            case SAVES -> translated(LogbookWords.BOARDS);
            case ARCHIVE -> translated(ArchiveWords.TITLE);
            case ACTIVITY -> translated(ActivityWords.TITLE);
            case BESTS -> translated(LogbookWords.BESTS);
        };
    }
}
