package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.puzzle.Lists;
import brassatlas.store.Streak;
import java.util.List;

/** The daily series, and the habit of playing them. */
public final class DailyWords {
    private DailyWords() {}

    /** A board's title. */
    public static String title(DailySeries series) {
        return switch (series.id()) {
            case "mini" -> translated("Daily Mini");
            case "grand" -> translated("Daily Grand");
            default -> translated("Daily {game}", PuzzleWords.game(series.game()));
        };
    }

    /** For where the four stand together. */
    public static String name(DailySeries series) {
        return switch (series.id()) {
            case "mini" -> translated("Mini");
            case "grand" -> translated("Grand");
            case "calcudoku" -> translated("Daily");
            default -> PuzzleWords.game(series.game());
        };
    }

    public static String titleAndDate(DailySeries series, Day day) {
        return translated("{title}, {date}", title(series), DateWords.date(day));
    }

    /** Empty where there is no run. */
    public static String run(int days) {
        return days == 0 ? "" : counted(days, "{count} day running", "{count} days running");
    }

    /** The week's ticks, for a screen reader. */
    public static String week(Streak streak) {
        List<String> days = Lists.map(
                Lists.indices(streak.week().size(), streak.week()::get),
                weekday -> DateWords.weekday(streak.first().plusDays(weekday)));
        return days.isEmpty()
                ? translated("No daily finished yet this week")
                : translated("Dailies finished this week: {days}", Message.allOf(days));
    }
}
