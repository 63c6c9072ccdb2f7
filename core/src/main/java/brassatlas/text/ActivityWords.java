package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.game.Activity;
import brassatlas.game.Day;
import java.util.List;

/** The activity screen. */
public final class ActivityWords {
    public static final String TITLE = "Activity";

    public static final String OFFER_TITLE = "Count your activity?";
    public static final String OFFER =
            "It notes the days that you play and the boards that you finish, and shows a calendar, streaks and your times. Nothing is counted until you say so, and nothing leaves this device.";
    public static final String OPT_IN = "Start counting";
    public static final String COUNTING = "Count my activity";

    public static final String LONGEST = "longest streak";
    public static final String TIMES = "Times";
    public static final String NO_TIMES = "Finish a board, and its time will be charted here.";

    public static final String ERASE = "Erase activity";
    public static final String ERASE_TITLE = "Erase all activity?";
    public static final String ERASE_QUESTION =
            "The calendar, streaks and times here will be gone for good. Your saved boards and chart times stay.";
    public static final String ERASED = "Activity erased.";

    private ActivityWords() {}

    public static String streak(int days) {
        return counted(days, "day in a row", "days in a row");
    }

    public static String daysPlayed(int days) {
        return counted(days, "day played", "days played");
    }

    public static String finishes(int boards) {
        return counted(boards, "board finished", "boards finished");
    }

    /** The small line under a date. */
    public static String mark(boolean played, int finishes) {
        return finishes > 0 ? "✓" + (finishes > 1 ? finishes : "") : played ? "•" : "";
    }

    public static String day(Day day, boolean played, int finishes) {
        Message message = finishes > 0
                ? Message.plural(finishes, "{date}: {count} board finished", "{date}: {count} boards finished")
                : played ? Message.of("{date}: played") : Message.of("{date}: not played");
        return message.with("date", DateWords.longDate(day)).text();
    }

    public static String kind(Activity.Kind kind) {
        return translated(
                "{game} {kind}", PuzzleWords.game(kind.game()), PuzzleWords.sizeAndLevel(kind.size(), kind.level()));
    }

    public static String figures(Activity.Kind kind) {
        if (kind.times().isEmpty()) {
            return translated("{count} finished with assistance, which is not timed", kind.finishes());
        }
        return (kind.times().size() == 1
                        ? Message.of("{count} finished · best {best}")
                        : Message.of("{count} finished · best {best} · median {median}"))
                .with("count", kind.finishes())
                .with("best", RecordWords.time(kind.best()))
                .with("median", RecordWords.time(kind.median()))
                .text();
    }

    public static String chart(List<String> times) {
        return translated("Latest times, oldest first: {times}", Message.inTurn(times));
    }
}
