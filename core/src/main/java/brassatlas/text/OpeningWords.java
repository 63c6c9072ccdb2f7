package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.game.Day;

/** What is said while a board opens, or where it cannot. */
public final class OpeningWords {
    public static final String CHECKING = "Checking the puzzle…";
    public static final String DEALING = "Making a new puzzle…";
    public static final String UNREADABLE_TITLE = "Cannot read this link";
    public static final String UNPLAYABLE_TITLE = "Cannot be played";
    public static final String MEND = "Open it in the workshop";
    public static final String NOT_DEALT_TITLE = "No new puzzle";
    public static final String NO_CHART_TITLE = "No such chart";
    public static final String NO_DAILY_TITLE = "Daily unavailable";
    public static final String NOT_A_DAILY = "This address names no daily. The Logbook’s calendar lists them all.";

    private OpeningWords() {}

    public static String noChart(int count) {
        return translated("The charts of the atlas are numbered 1 to {last}.", count);
    }

    public static String notYet(Day day) {
        return translated("The daily for {date} is not available until that day.", day.toString());
    }

    public static String notPublished(Day day) {
        return translated("The daily for {date} is not available: none was published for that day.", day.toString());
    }
}
