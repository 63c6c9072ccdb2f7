package brassatlas.web.ui;

import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.span;

import brassatlas.game.Day;
import brassatlas.store.Streak;
import brassatlas.text.DailyWords;
import brassatlas.text.DateWords;
import brassatlas.web.dom.Node;

/** This week's days, in brass where a daily is finished. */
public final class WeekTicks {
    private WeekTicks() {}

    public static Node of(Streak streak) {
        Node week = div("week").role("img").named(DailyWords.week(streak));
        for (int weekday = 0; weekday < streak.week().size(); weekday++) {
            Day day = streak.first().plusDays(weekday);
            String classes = (streak.week().get(weekday) ? "brass" : "") + (day.equals(streak.today()) ? " today" : "");
            week.add(span(classes, DateWords.initial(day)));
        }
        return week;
    }
}
