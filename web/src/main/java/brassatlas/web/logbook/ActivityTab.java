package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Services;
import brassatlas.app.logbook.ActivityPresenter;
import brassatlas.app.logbook.MonthPager;
import brassatlas.game.Activity;
import brassatlas.game.Day;
import brassatlas.store.SaveStatus;
import brassatlas.text.ActivityWords;
import brassatlas.text.RecordWords;
import brassatlas.text.SaveWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Pages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws an {@link ActivityPresenter}. */
final class ActivityTab implements LogbookTab {
    private final ActivityPresenter presenter;

    ActivityTab(Services services) {
        presenter = new ActivityPresenter(services);
    }

    @Override
    public Node view() {
        return div(
                "stack",
                when(presenter.status() != SaveStatus.SAVED, () -> Pages.alert(SaveWords.notSaved(presenter.status()))),
                presenter.isOnlyAnOffer() ? offer() : counted(presenter.activity()),
                when(presenter.isAskingToErase(), this::eraseDialog));
    }

    @Override
    public void refresh() {
        presenter.refresh();
    }

    private Node offer() {
        return div(
                "empty-state",
                heading(2, translated(ActivityWords.OFFER_TITLE)),
                paragraph("", translated(ActivityWords.OFFER)),
                button("button primary", () -> presenter.setOn(true), translated(ActivityWords.OPT_IN)));
    }

    private Node counted(Activity activity) {
        Node figures = div(
                "figures",
                LogbookScreen.figure(activity.streak(), ActivityWords.streak(activity.streak())),
                LogbookScreen.figure(activity.longestStreak(), translated(ActivityWords.LONGEST)),
                LogbookScreen.figure(activity.daysPlayed(), ActivityWords.daysPlayed(activity.daysPlayed())),
                LogbookScreen.figure(activity.finishes(), ActivityWords.finishes(activity.finishes())));
        MonthPager pager = presenter.pager();
        Node calendar = div(
                "month-card",
                MonthNodes.pager(pager, pager::step),
                MonthNodes.calendar(
                        pager,
                        presenter.today(),
                        day -> Optional.of(day).filter(pager::covers).map(this::day)));
        Node counting = div(
                "stack",
                Controls.toggle(translated(ActivityWords.COUNTING), presenter.isOn(), presenter::setOn),
                when(
                        activity.daysPlayed() > 0,
                        () -> button(
                                "button danger", () -> presenter.askToErase(true), translated(ActivityWords.ERASE))));
        Node times = element("section", "stack", heading(2, translated(ActivityWords.TIMES)))
                .add(when(activity.finishes() == 0, () -> paragraph("quiet", translated(ActivityWords.NO_TIMES))))
                .addEach(activity.kinds(), ActivityTab::kind);
        return div(
                        "stack",
                        when(activity.daysPlayed() > 0, () -> figures),
                        div("logbook-pair", calendar, times),
                        counting)
                .key("counted");
    }

    private Node day(Day day) {
        boolean played = presenter.activity().playedOn(day);
        int finishes = presenter.activity().finishesOn(day);
        return MonthNodes.day(
                        "span",
                        day,
                        ActivityWords.mark(played, finishes),
                        finishes > 0,
                        played,
                        ActivityWords.day(day, played, finishes))
                .role("img");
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

    private Node eraseDialog() {
        return Dialogs.confirm(
                translated(ActivityWords.ERASE_TITLE),
                translated(ActivityWords.ERASE_QUESTION),
                translated(ActivityWords.ERASE),
                presenter::erase,
                () -> presenter.askToErase(false));
    }
}
