package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.game.Day;
import brassatlas.puzzle.Level;
import brassatlas.store.Progress;
import java.util.ArrayList;
import java.util.List;

/** The logbook's calendar. */
public final class CalendarWords {
    public static final String TITLE = "Calendar";
    public static final String EARLIER = "Previous month";
    public static final String LATER = "Next month";
    public static final String DAILY_FINISHED = "Daily finished";
    public static final String PLAYED = "Played";
    public static final String COUNTING = "Count my activity";
    public static final String WHAT_IS_COUNTED =
            "Also marks days when you play but finish nothing. It stays on this device.";
    public static final String ERASE = "Erase activity";
    public static final String ERASE_TITLE = "Erase all activity?";
    public static final String ERASE_QUESTION = "Days with no finish lose their mark. Your boards and times stay.";
    public static final String ERASED = "Activity erased.";

    private CalendarWords() {}

    /** Empty for a day with no play that we know of. */
    public static String play(int boards, boolean played) {
        return boards > 0
                ? counted(boards, "{count} board finished", "{count} boards finished")
                : played ? translated(PLAYED) : "";
    }

    public static String day(Day day, boolean dailyFinished, String play) {
        List<String> facts = new ArrayList<>(
                List.of(DateWords.longDate(day), dailyFinished ? translated(DAILY_FINISHED) : "", play));
        facts.removeIf(String::isEmpty);
        return Message.inTurn(facts);
    }

    /** The line under a daily's name. */
    public static String state(Progress progress, Level level) {
        if (progress.isFinished()) {
            return "✓ " + RecordWords.time(progress.millis());
        }
        return progress.kind() == Progress.Kind.IN_PROGRESS ? translated("begun") : PuzzleWords.level(level);
    }

    /** The same for a screen reader, which would take a time for a time of day. */
    public static String spokenState(Progress progress, Level level) {
        return progress.isFinished()
                ? translated("finished in {time}", RecordWords.spokenTime(progress.millis()))
                : state(progress, level);
    }
}
