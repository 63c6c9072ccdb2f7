package brassatlas.text;

import brassatlas.api.Internal;
import brassatlas.calendar.Day;
import brassatlas.play.DailySeries;
import brassatlas.save.Streak;
import java.util.ArrayList;
import java.util.List;

/** The daily series, and the habit of playing them. */
@Internal
public final class DailyWords {
    private DailyWords() {}

    /** A board's title. */
    public static String title(DailySeries series) {
        return switch (series.id()) {
            case "mini" -> "Daily Mini";
            case "grand" -> "Daily Grand";
            default ->
                Message.of("Daily {game}")
                        .with("game", PuzzleWords.game(series.game()))
                        .text();
        };
    }

    /** For where the four stand together. */
    public static String name(DailySeries series) {
        return switch (series.id()) {
            case "mini" -> "Mini";
            case "grand" -> "Grand";
            case "calcudoku" -> "Daily";
            default -> PuzzleWords.game(series.game());
        };
    }

    public static String titleAndDate(DailySeries series, Day day) {
        return Message.of("{title}, {date}")
                .with("title", title(series))
                .with("date", DateWords.date(day))
                .text();
    }

    /** Empty where there is no run. */
    public static String run(int days) {
        return days == 0
                ? ""
                : Message.plural(days, "{count} day running", "{count} days running")
                        .text();
    }

    /** The week's ticks, for a screen reader. */
    public static String week(Streak streak) {
        List<String> days = new ArrayList<>();
        for (int weekday = 0; weekday < streak.week().size(); weekday++) {
            if (streak.week().get(weekday)) {
                days.add(DateWords.weekday(streak.first().plusDays(weekday)));
            }
        }
        return days.isEmpty()
                ? "No daily finished yet this week"
                : Message.of("Dailies finished this week: {days}")
                        .with("days", Message.allOf(days))
                        .text();
    }
}
