package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.logbook.CalendarPresenter;
import brassatlas.drawing.BoardView;
import brassatlas.game.Day;
import brassatlas.store.ActivityLog;
import brassatlas.store.Daily;
import brassatlas.store.Finishes;
import brassatlas.store.Library;
import brassatlas.store.SaveStatus;
import brassatlas.text.CalendarWords;
import brassatlas.text.DailyWords;
import brassatlas.text.DateWords;
import brassatlas.text.SaveWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.function.Supplier;

/** Draws a {@link CalendarPresenter}, and offers activity under it. */
final class CalendarTab implements LogbookTab {
    private final Library library;
    private final CalendarPresenter calendar;
    private boolean askingToErase;

    CalendarTab(Services services, Supplier<Finishes> finishes, String detail) {
        library = services.library();
        calendar = new CalendarPresenter(services, finishes, detail);
    }

    @Override
    public Node view() {
        Node key = div(
                        "month-key quiet",
                        span("brass", ""),
                        text(translated(CalendarWords.DAILY_FINISHED)),
                        span("month-played", ""),
                        text(translated(CalendarWords.PLAYED)))
                .silent();
        return div(
                "logbook-pair",
                div("", pager(), month(), key),
                div("stack", chosenDay(), activity()),
                when(askingToErase, this::eraseDialog));
    }

    @Override
    public void refresh() {
        calendar.refresh();
    }

    private Node pager() {

        return div(
                "month-pager",
                Controls.iconButton(Icon.BACK, translated(CalendarWords.EARLIER), () -> calendar.step(-1))
                        .usable(calendar.canStep(-1)),
                element("h2", "", DateWords.month(calendar.chosen())).attr("aria-live", "polite"),
                Controls.iconButton(Icon.FORWARD, translated(CalendarWords.LATER), () -> calendar.step(1))
                        .usable(calendar.canStep(1)));
    }

    private Node month() {
        Day weekStart = calendar.chosen().plusDays(7 - placeInWeek(calendar.chosen()));
        Node month = div("month");
        for (int place = 0; place < 7; place++) {
            month.add(span("caption", DateWords.initial(weekStart.plusDays(place)))
                    .silent());
        }
        return month.addEach(
                calendar.month(), mark -> day(mark).attr("style", "grid-column:" + (placeInWeek(mark.day()) + 1)));
    }

    /** The figures are drawn by the stylesheet, so that a day's only text is its full name. */
    private Node day(CalendarPresenter.Mark mark) {
        Day day = mark.day();
        String classes = mark.dailies() > 0 ? "brass" : mark.played() ? "month-played" : "";
        Node node = button(classes, () -> calendar.choose(day))
                .attr("data-day", day.day())
                .attr("data-mark", "•".repeat(mark.dailies()))
                .named(CalendarWords.day(day, mark.dailies() > 0, CalendarWords.play(mark.boards(), mark.played())))
                .state("aria-pressed", day.equals(calendar.chosen()))
                .flag("disabled", day.isAfter(calendar.today()));
        return day.equals(calendar.today()) ? node.attr("aria-current", "date") : node;
    }

    private Node chosenDay() {
        CalendarPresenter.Mark mark = calendar.month().get(calendar.chosen().day() - 1);
        return element(
                "section",
                "stack",
                div(
                        "logbook-line",
                        heading(2, DateWords.date(mark.day())),
                        span("quiet", CalendarWords.play(mark.boards(), mark.played()))),
                div("day-dailies").addEach(calendar.dailies(), this::daily),
                when(calendar.hasFailed(), () -> Pages.notLoaded("button", calendar::refresh)));
    }

    private Node daily(CalendarPresenter.Offer offer) {
        Daily daily = offer.daily();
        return link(
                offer.progress().isFinished() ? "finished" : "",
                Route.daily(offer.series(), calendar.chosen()),
                cached(daily, () -> BoardNodes.thumbnail(BoardView.of(daily.puzzle()))),
                element("b", "", DailyWords.name(offer.series())),
                span("quiet", CalendarWords.state(offer.progress(), daily.level()))
                        .silent(),
                span("unseen", CalendarWords.spokenState(offer.progress(), daily.level())));
    }

    private Node activity() {
        ActivityLog log = library.activity();
        return div(
                "activity",
                when(library.status() != SaveStatus.SAVED, () -> Pages.alert(SaveWords.notSaved(library.status()))),
                Controls.toggle(translated(CalendarWords.COUNTING), log.isOn(), log::setOn),
                paragraph("quiet", translated(CalendarWords.WHAT_IS_COUNTED)),
                when(
                        calendar.hasActivity(),
                        () -> button(
                                "button plain danger", () -> askingToErase = true, translated(CalendarWords.ERASE))));
    }

    private Node eraseDialog() {
        return Dialogs.confirm(
                translated(CalendarWords.ERASE_TITLE),
                translated(CalendarWords.ERASE_QUESTION),
                translated(CalendarWords.ERASE),
                () -> {
                    askingToErase = false;
                    calendar.eraseActivity();
                },
                () -> askingToErase = false);
    }

    private static int placeInWeek(Day day) {
        return (day.weekday() + 7 - DateWords.firstWeekday()) % 7;
    }
}
