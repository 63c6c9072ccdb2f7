package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.game.Interruption;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.puzzle.Game;

/** Times, what an attempt can earn, and the making of a claim. */
public final class RecordWords {
    public static final String CLOCK_NOTICE =
            "A chart’s clock runs until you finish, even with the game closed. Finish in one go with no help, and you can claim its fastest time.";
    public static final String ASSIST_TITLE = "Give up this attempt’s time?";
    public static final String ASSIST_QUESTION = "With assistance you can still finish the chart, but without a time."
            + " You can earn a time by solving it afresh later, though you can no longer claim the fastest.";
    public static final String ASSIST_YES = "Use assistance";

    public static final String DEFAULT_NAME = "Anonymous";
    public static final String NAME_LABEL = "Your name (up to 24 characters)";
    public static final String WHAT_A_CLAIM_PROVES = "Replaying a claim proves that its moves solve the chart."
            + " The clock is that of the player’s own device, and is taken on trust.";
    public static final String CLAIM_MADE =
            "Send the link or the file to a friend, or to this site’s owner, who can add it to the published records.";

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
            case CAN_CLAIM -> translated("Can claim");
            case RESUMED -> translated("Resumed");
            case LATER_ATTEMPT -> translated("No claim");
            case ASSISTED -> translated("Assisted");
            case PRACTICE -> translated("Practice");
        };
    }

    /** What the header's word means while the chart is in play. */
    public static String standingExplained(Standing standing, Interruption interruption) {
        return switch (standing) {
            case UNRANKED -> "";
            case CAN_CLAIM ->
                translated("Finish without assistance, and without leaving or reloading, to claim the fastest time.");
            case RESUMED, LATER_ATTEMPT ->
                translated("This attempt can earn your time. {whyNoClaim}", whyNoClaim(standing, interruption));
            case ASSISTED -> translated("With assistance, this attempt finishes the chart without a time.");
            case PRACTICE ->
                translated("This chart has its time already. Practice is not saved, and never changes that time.");
        };
    }

    /** What a finish has earned, and why. */
    public static String finish(Standing standing, Interruption interruption, boolean canClaim) {
        return switch (standing) {
            case UNRANKED -> "";
            case CAN_CLAIM ->
                canClaim
                        ? translated("Unassisted and uninterrupted: your time for good, and no faster one is known.")
                        : translated(
                                "Unassisted and uninterrupted: your time for good. It does not beat the fastest known, so there is nothing to claim.");
            case RESUMED, LATER_ATTEMPT ->
                translated("This is your time for good. {whyNoClaim}", whyNoClaim(standing, interruption));
            case ASSISTED ->
                translated("Finished with assistance, so without a time. Solve it afresh and unassisted to earn one.");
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
            return translated(
                    "It cannot claim the fastest, because you have finished the chart with assistance before.");
        }
        return switch (interruption) {
            case NONE, REOPENED ->
                translated("It cannot claim the fastest, because it was resumed after a reload or in another tab.");
            case LEFT -> translated("It cannot claim the fastest, because it was resumed after you left the chart.");
            case SECOND_TAB -> translated("It cannot claim the fastest, because it was resumed in a second tab.");
            case IMPORTED -> translated("It cannot claim the fastest, because it was resumed from an imported file.");
            case LOOKED ->
                translated(
                        "It cannot claim the fastest, because you had looked at the chart before, for more than ten seconds.");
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
