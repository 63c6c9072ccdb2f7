package brassatlas.text;

import brassatlas.calendar.Day;
import brassatlas.records.Activity;
import java.util.List;

/** The activity screen. */
public final class ActivityWords {
    public static final String TITLE = "Activity";
    public static final String SUBTITLE = "Kept on this device only";
    public static final String OFFER_TITLE = "Keep a logbook?";
    public static final String OFFER = "It notes the days that you play and the boards that you finish, and shows a"
            + " calendar, streaks and your times. Nothing is counted until you say so, and nothing leaves this device.";
    public static final String OPT_IN = "Start counting";
    public static final String COUNTING = "Count my activity";
    public static final String STREAK = "day streak";
    public static final String LONGEST = "longest streak";
    public static final String TIMES = "Times";
    public static final String NO_TIMES = "Finish a board, and its time will be charted here.";

    public static final String ERASE = "Erase activity";
    public static final String ERASE_TITLE = "Erase all activity?";
    public static final String ERASE_QUESTION =
            "The calendar, streaks and times here will be gone for good. Your saved boards and chart times stay.";
    public static final String ERASED = "Activity erased.";

    private ActivityWords() {}

    public static String daysPlayed(int days) {
        return days == 1 ? "day played" : "days played";
    }

    public static String finishes(int boards) {
        return boards == 1 ? "board finished" : "boards finished";
    }

    /** The small line under a date. */
    public static String mark(boolean played, int finishes) {
        return finishes > 0 ? "✓" + (finishes > 1 ? finishes : "") : played ? "•" : "";
    }

    public static String day(Day day, boolean played, int finishes) {
        String what =
                finishes > 0 ? PuzzleWords.counted(finishes, "board") + " finished" : played ? "played" : "not played";
        return DateWords.longDate(day) + ": " + what;
    }

    public static String kind(Activity.Kind kind) {
        return PuzzleWords.game(kind.game()) + " " + PuzzleWords.sizeAndLevel(kind.size(), kind.level());
    }

    public static String figures(Activity.Kind kind) {
        String finished = kind.finishes() + " finished";
        if (kind.times().isEmpty()) {
            return finished + " with assistance, which is not timed";
        }
        String best = finished + " · best " + RecordWords.time(kind.best());
        return kind.times().size() == 1 ? best : best + " · median " + RecordWords.time(kind.median());
    }

    public static String chart(List<String> times) {
        return "Latest times, oldest first: " + String.join(", ", times);
    }
}
