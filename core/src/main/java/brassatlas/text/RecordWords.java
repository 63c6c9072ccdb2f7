package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.game.Interruption;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.puzzle.Game;

/** Times, and what an attempt can earn. */
public final class RecordWords {
    public static final String CLOCK_NOTICE =
            "The clock runs even if you leave. Finish in one go, without help, to set a record.";
    public static final String ASSIST_TITLE = "Play on without a time?";
    public static final String ASSIST_QUESTION =
            "With help, your time will not count. You can solve the chart again for a time, but not for a record.";
    public static final String ASSIST_YES = "Use help";

    public static final String DEFAULT_NAME = "Anonymous";
    public static final String NAME_LABEL = "Your name (up to 24 characters)";

    private static final int MINUTE = 60;
    private static final int HOUR = 60 * MINUTE;
    private static final int DAY = 24 * HOUR;

    private RecordWords() {}

    /** Such as {@code 4:07}, {@code 1:04:07} or {@code 2 d 3 h}. */
    public static String time(long millis) {
        int seconds = seconds(millis);
        if (seconds >= DAY) {
            return translated("{days} d {hours} h", seconds / DAY, seconds % DAY / HOUR);
        }
        String minutes = seconds >= HOUR
                ? seconds / HOUR + ":" + twoDigits(seconds % HOUR / MINUTE)
                : String.valueOf(seconds / MINUTE);
        return minutes + ":" + twoDigits(seconds % MINUTE);
    }

    /** Such as {@code 4:07.25}, for where two times may lie within a second. */
    public static String exactTime(long millis) {
        return time(millis) + (seconds(millis) >= HOUR ? "" : "." + twoDigits((int) millis % 1000 / 10));
    }

    /** The two largest units in words, such as "4 minutes 7 seconds". */
    static String spokenTime(long millis) {
        int total = seconds(millis);
        int hours = total % DAY / HOUR;
        int minutes = total % HOUR / MINUTE;
        int seconds = total % MINUTE;
        Message inHours = Message.plural(hours, "{count} hour", "{count} hours");
        Message inMinutes = Message.plural(minutes, "{count} minute", "{count} minutes");
        Message inSeconds = Message.plural(seconds, "{count} second", "{count} seconds");
        if (total >= DAY) {
            return units(Message.plural(total / DAY, "{count} day", "{count} days"), hours, inHours);
        }
        if (total >= HOUR) {
            return units(inHours, minutes, inMinutes);
        }
        return total >= MINUTE ? units(inMinutes, seconds, inSeconds) : inSeconds.text();
    }

    /** For the header; empty outside the atlas. */
    public static String standing(Standing standing) {
        return switch (standing) {
            case UNRANKED -> "";
            case CAN_CLAIM -> translated("Record attempt");
            case RESUMED -> translated("Resumed");
            case LATER_ATTEMPT -> translated("Another try");
            case ASSISTED -> translated("With help");
            case PRACTICE -> translated("Practice");
        };
    }

    /** What the header's word means while the chart is in play. */
    public static String standingExplained(Standing standing, Interruption interruption) {
        return switch (standing) {
            case UNRANKED -> "";
            case CAN_CLAIM ->
                translated(
                        "Finish without help, and do not leave or reload. If nobody is known to be faster, you can put your name to the time.");
            case RESUMED, LATER_ATTEMPT ->
                translated("Your time will count. {whyNoClaim}", whyNoClaim(standing, interruption));
            case ASSISTED -> translated("You have had help, so this time will not count.");
            case PRACTICE ->
                translated("You already have a time for this chart. Practice is not saved and cannot change it.");
        };
    }

    /** What a finish has earned, and why. */
    public static String finish(Standing standing, Interruption interruption, boolean canClaim) {
        return switch (standing) {
            case UNRANKED -> "";
            case CAN_CLAIM ->
                canClaim
                        ? translated(
                                "In one go and without help: the fastest time known. Race a friend to put your name to it.")
                        : translated("In one go and without help, but not a record.");
            case RESUMED, LATER_ATTEMPT ->
                translated("Your time counts. {whyNoClaim}", whyNoClaim(standing, interruption));
            case ASSISTED -> translated("Solve it again without help for a time that counts.");
            case PRACTICE -> translated("That was practice: your first time stands.");
        };
    }

    /** A board's title, such as "Chart 17", "Daily Mathrax, 10 March 2026" or "Calcudoku". */
    public static String boardName(Origin origin, Game game) {
        if (origin instanceof Origin.Chart chart) {
            return translated("Chart {number}", chart.number());
        }
        return origin instanceof Origin.Daily daily
                ? DailyWords.titleAndDate(daily.series(), daily.day())
                : PuzzleWords.game(game);
    }

    private static String whyNoClaim(Standing standing, Interruption interruption) {
        if (standing == Standing.LATER_ATTEMPT) {
            return translated("It cannot be a record: you solved this chart before.");
        }
        return switch (interruption) {
            case NONE, REOPENED -> translated("It cannot be a record: the page was opened again.");
            case LEFT -> translated("It cannot be a record: you left the chart.");
            case SECOND_TAB -> translated("It cannot be a record: you used a second tab.");
            case IMPORTED -> translated("It cannot be a record: the board came by a link or a file.");
            case LOOKED, COPIED -> translated("It cannot be a record: you had seen this chart before.");
        };
    }

    private static String units(Message large, int smallCount, Message small) {
        return smallCount == 0 ? large.text() : translated("{large} {small}", large.text(), small.text());
    }

    private static int seconds(long millis) {
        return (int) Math.min(Integer.MAX_VALUE, millis / 1000);
    }

    private static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }
}
