package brassatlas.store;

import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.puzzle.Lists;
import java.util.List;

/**
 * The daily habit, read from the saves. A date counts once any of its dailies is finished.
 *
 * @param first the first date of this week
 * @param week whether each date of this week counts
 * @param run the dates in a row that count, up to today or, while today is still open, up to yesterday
 */
public record Streak(Day today, Day first, List<Boolean> week, int run) {
    /** The week begins on {@code firstWeekday}: 0 for Monday to 6 for Sunday. */
    public static Streak of(Library library, int firstWeekday) {
        Day today = library.time().today();
        int place = (today.weekday() + 7 - firstWeekday) % 7;
        Day first = today.plusDays(-place);
        List<Boolean> week = Lists.generate(7, weekday -> counts(library, first.plusDays(weekday)));
        int run = week.get(place) ? 1 : 0;
        for (Day day = today.plusDays(-1); counts(library, day); day = day.plusDays(-1)) {
            run++;
        }
        return new Streak(today, first, week, run);
    }

    private static boolean counts(Library library, Day day) {
        return Lists.any(DailySeries.ALL, series -> library.daily(series, day).isFinished());
    }
}
