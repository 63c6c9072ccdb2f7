package brassatlas.web.calendars;

import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.calendar.Day;
import brassatlas.records.Activity;
import brassatlas.save.SaveStatus;
import brassatlas.screen.Host;
import brassatlas.screen.Place;
import brassatlas.screen.Services;
import brassatlas.screen.activity.ActivityPresenter;
import brassatlas.screen.archive.MonthPager;
import brassatlas.text.ActivityWords;
import brassatlas.text.RecordWords;
import brassatlas.text.SaveWords;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.shell.Shell;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Pages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws an {@link ActivityPresenter}. */
public final class ActivityScreen implements Screen {
    private final Host host;
    private final ActivityPresenter presenter;

    public ActivityScreen(Services services) {
        host = services.host();
        presenter = new ActivityPresenter(services);
    }

    @Override
    public String title() {
        return ActivityWords.TITLE;
    }

    @Override
    public Node view() {
        return Pages.page(
                Pages.header(title(), ActivityWords.SUBTITLE, this::back),
                when(presenter.status() != SaveStatus.SAVED, () -> Pages.alert(SaveWords.notSaved(presenter.status()))),
                presenter.isOnlyAnOffer() ? offer() : logbook(presenter.activity()),
                when(presenter.isAskingToErase(), this::eraseDialog));
    }

    @Override
    public void back() {
        host.up(Place.HOME.route());
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.STORAGE_CHANGED && !Shell.isHidden()) {
            presenter.refresh();
        }
    }

    private Node offer() {
        return Pages.emptyState(
                heading(2, ActivityWords.OFFER_TITLE),
                paragraph("", ActivityWords.OFFER),
                button("button primary", () -> presenter.setOn(true), ActivityWords.OPT_IN));
    }

    private Node logbook(Activity activity) {
        Node figures = div(
                "card activity-figures",
                figure(activity.streak(), ActivityWords.STREAK),
                figure(activity.longestStreak(), ActivityWords.LONGEST),
                figure(activity.daysPlayed(), ActivityWords.daysPlayed(activity.daysPlayed())),
                figure(activity.finishes(), ActivityWords.finishes(activity.finishes())));
        MonthPager pager = presenter.pager();
        Node calendar = div(
                "card month-card",
                MonthNodes.pager(pager, pager::step),
                MonthNodes.calendar(
                        pager,
                        presenter.today(),
                        day -> Optional.of(day).filter(pager::covers).map(this::day)));
        Node counting = div(
                "card stack",
                Controls.toggle(ActivityWords.COUNTING, presenter.isOn(), presenter::setOn),
                when(
                        activity.daysPlayed() > 0,
                        () -> button("button danger", () -> presenter.askToErase(true), ActivityWords.ERASE)));
        Node times = element("section", "card stack", heading(2, ActivityWords.TIMES))
                .add(when(activity.finishes() == 0, () -> paragraph("quiet", ActivityWords.NO_TIMES)))
                .addEach(activity.kinds(), ActivityScreen::kind);
        return div("stack", figures, div("month-pair", calendar, times), counting)
                .key("logbook");
    }

    private Node day(Day day) {
        boolean played = presenter.activity().playedOn(day);
        int finishes = presenter.activity().finishesOn(day);
        return MonthNodes.day("span", day, ActivityWords.mark(played, finishes), finishes > 0, played)
                .role("img")
                .named(ActivityWords.day(day, played, finishes));
    }

    private static Node kind(Activity.Kind kind) {
        List<ActivityPresenter.Bar> bars = ActivityPresenter.bars(kind);
        List<String> times = new ArrayList<>();
        bars.forEach(bar -> times.add(RecordWords.time(bar.millis())));
        Node chart = div("activity-chart")
                .role("img")
                .named(ActivityWords.chart(times))
                .addEach(
                        bars,
                        bar -> span(bar.best() ? "activity-best" : "", "")
                                .attr("style", "height:" + bar.percent() + "%")
                                .attr("title", RecordWords.time(bar.millis())));
        return div(
                "",
                heading(3, ActivityWords.kind(kind)),
                paragraph("quiet", ActivityWords.figures(kind)),
                when(bars.size() > 1, () -> chart));
    }

    private static Node figure(int value, String caption) {
        return div("", element("b", "", String.valueOf(value)), span("quiet", caption));
    }

    private Node eraseDialog() {
        return Dialogs.confirm(
                ActivityWords.ERASE_TITLE,
                ActivityWords.ERASE_QUESTION,
                ActivityWords.ERASE,
                presenter::erase,
                () -> presenter.askToErase(false));
    }
}
