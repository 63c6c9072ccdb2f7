package brassatlas.save;

import brassatlas.api.Internal;
import brassatlas.calendar.Day;
import brassatlas.play.DailySeries;
import java.util.ArrayList;
import java.util.List;

/**
 * The daily habit, read from the saves. A date counts once any of its dailies is finished.
 *
 * @param week whether each date of this week counts, from Monday
 * @param run the dates in a row that count, up to today or, while today is still open, up to yesterday
 */
@Internal
public record Streak(Day today, List<Boolean> week, int run) {
    public static Streak of(Library library) {
        Day today = library.time().today();
        List<Boolean> week = new ArrayList<>();
        for (int weekday = 0; weekday < 7; weekday++) {
            week.add(counts(library, today.plusDays(weekday - today.weekday())));
        }
        int run = week.get(today.weekday()) ? 1 : 0;
        for (Day day = today.plusDays(-1); counts(library, day); day = day.plusDays(-1)) {
            run++;
        }
        return new Streak(today, week, run);
    }

    private static boolean counts(Library library, Day day) {
        for (DailySeries series : DailySeries.ALL) {
            if (library.daily(series, day).isFinished()) {
                return true;
            }
        }
        return false;
    }
}
