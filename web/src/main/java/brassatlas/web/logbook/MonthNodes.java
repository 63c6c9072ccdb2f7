package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.logbook.MonthPager;
import brassatlas.game.Day;
import brassatlas.text.ArchiveWords;
import brassatlas.text.DateWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** A month as a calendar, and the way from month to month. */
final class MonthNodes {
    private MonthNodes() {}

    static Node pager(MonthPager pager, IntConsumer step) {
        Node years = when(
                pager.years().size() > 1,
                () -> Controls.choice(
                        translated(ArchiveWords.YEAR),
                        pager.years(),
                        pager.month().year(),
                        String::valueOf,
                        year -> true,
                        year -> step.accept(pager.monthsTo(year))));
        // Not disabled at the ends, which would drop the focus of a keyboard or a controller.
        return div(
                "month-pager",
                Controls.iconButton(Icon.BACK, translated(ArchiveWords.EARLIER), () -> step.accept(-1))
                        .state("aria-disabled", !pager.canStep(-1)),
                element("h2", "", DateWords.month(pager.month())).attr("aria-live", "polite"),
                Controls.iconButton(Icon.FORWARD, translated(ArchiveWords.LATER), () -> step.accept(1))
                        .state("aria-disabled", !pager.canStep(1)),
                years);
    }

    /** {@code describe} gives the node of a day that has something to show; the others are bare numbers. */
    static Node calendar(MonthPager pager, Day today, Function<Day, Optional<Node>> describe) {
        Day weekStart = pager.month().plusDays(7 - placeInWeek(pager.month()));
        Node month = div("month");
        for (int place = 0; place < 7; place++) {
            month.add(span("caption", DateWords.initial(weekStart.plusDays(place)))
                    .silent());
        }
        return month.addEach(pager.days(), day -> {
            Node node = describe.apply(day)
                    .orElseGet(
                            () -> span("month-blank", String.valueOf(day.day())).silent());
            node.attr("style", "grid-column:" + (placeInWeek(day) + 1));
            return day.equals(today) ? node.attr("aria-current", "date") : node;
        });
    }

    private static int placeInWeek(Day day) {
        return (day.weekday() + 7 - DateWords.firstWeekday()) % 7;
    }

    /** The figures are drawn by the stylesheet, so that a day's only text is its full name. */
    static Node day(String tag, Day day, String mark, boolean finished, boolean begun, String name) {
        String classes = finished ? "month-day brass" : begun ? "month-day month-begun" : "month-day";
        return element(tag, classes)
                .attr("data-day", day.day())
                .attr("data-mark", mark)
                .named(name);
    }
}
