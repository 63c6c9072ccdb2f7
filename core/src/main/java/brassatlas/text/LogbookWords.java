package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.game.Day;
import brassatlas.store.Finishes;
import java.util.List;

/** The logbook's totals and progress. Its boards and calendar have words of their own. */
public final class LogbookWords {
    public static final String SHOW = "Part of the logbook";
    public static final String PROGRESS = "Progress";
    public static final String BOARDS = "Boards";
    public static final String BEST_TIMES = "Best times";
    public static final String NO_TIMES = "Finish a board without help, and your times are plotted here.";
    public static final String PLOT = "Latest times, oldest first";
    public static final String STALLS = "Where you get stuck";
    public static final String WHAT_A_STALL_IS = "Hints and long pauses on your last ten boards";

    private LogbookWords() {}

    /** Each of these three stands under its number. */
    public static String boards(int count) {
        return counted(count, "board finished", "boards finished");
    }

    public static String run(int days) {
        return counted(days, "day in a row with a daily", "days in a row with a daily");
    }

    public static String charts(int of) {
        return counted(of, "of {count} chart", "of {count} charts");
    }

    public static String kind(Finishes.Kind kind) {
        return translated("{game} {kind}", PuzzleWords.game(kind.game()), DealWords.sizeAndLevel(kind));
    }

    public static String timed(int count) {
        return counted(count, "{count} board without help", "{count} boards without help");
    }

    public static String best(long millis) {
        return translated("Best {time}", RecordWords.time(millis));
    }

    public static String trend(long gain, Day since) {
        Message trend = gain > 0
                ? Message.of("{time} faster since {date}")
                : gain < 0 ? Message.of("{time} slower since {date}") : Message.of("Steady since {date}");
        return trend.with("time", RecordWords.time(Math.abs(gain)))
                .with("date", DateWords.shortDate(since))
                .text();
    }

    public static String trendNeeds(int boards) {
        return counted(boards, "Finish {count} more to see a trend", "Finish {count} more to see a trend");
    }

    /** One dot of the plot, for a screen reader. */
    public static String dot(Finishes.Entry entry) {
        return Message.inTurn(List.of(
                DateWords.date(entry.day()),
                RecordWords.spokenTime(entry.finish().millis())));
    }
}
