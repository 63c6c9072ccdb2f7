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
import brassatlas.store.Finishes;
import brassatlas.store.Inventory;
import brassatlas.store.Streak;
import brassatlas.text.CalendarWords;
import brassatlas.text.DateWords;
import brassatlas.text.LogbookWords;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Frame;
import java.util.List;

/** The player's figures on the sky, and under them one tab of the logbook. Each tab has an address of its own. */
public final class LogbookScreen implements Screen {
    /** In the order of the buttons. */
    private enum Tab {
        PROGRESS(Place.LOGBOOK, LogbookWords.PROGRESS),
        SAVES(Place.SAVES, LogbookWords.BOARDS),
        CALENDAR(Place.ARCHIVE, CalendarWords.TITLE);

        private final Place place;
        private final String label;

        Tab(Place place, String label) {
            this.place = place;
            this.label = label;
        }
    }

    private final Services services;
    private Tab tab;
    private LogbookTab content;
    private Inventory inventory;
    private Finishes finishes;
    private Streak streak;
    private int charts;

    public LogbookScreen(Services services, Route route) {
        this.services = services;
        tab = switch (route.place()) {
            case SAVES -> Tab.SAVES;
            case ARCHIVE, ACTIVITY -> Tab.CALENDAR;
            default -> Tab.PROGRESS;
        };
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
                .group(translated(LogbookWords.SHOW))
                .addEach(
                        List.of(Tab.values()),
                        each -> button("", () -> show(each), translated(each.label))
                                .state("aria-pressed", each == tab));
        return Frame.widePage(
                Frame.Section.LOGBOOK, head(), tabs, div("", content.view()).key(tab.label));
    }

    @Override
    public void onPageEvent(PageEvent event) {
        // A hidden logbook would be read again for every move in another tab.
        if (event == PageEvent.SHOWN || (event == PageEvent.STORAGE_CHANGED && !Dom.isHidden())) {
            count();
            content.refresh();
        }
    }

    private void count() {
        inventory = new Inventory(services.library());
        finishes = new Finishes(services.library(), inventory);
        charts = finishes.charts();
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
            case CALENDAR -> new CalendarTab(services, () -> finishes, detail);
            case PROGRESS -> new ProgressTab(services, () -> finishes);
        };
    }

    private Node head() {
        Node figures = div(
                "figures",
                figure(finishes.boards(), LogbookWords.boards(finishes.boards())),
                figure(streak.run(), LogbookWords.run(streak.run())),
                figure(charts, LogbookWords.charts(Atlas.CHART_COUNT)));
        return div("logbook-head", Frame.head(title(), "", figures));
    }

    private static Node figure(int value, String caption) {
        return div("", element("b", "", String.valueOf(value)), span("quiet", caption));
    }
}
