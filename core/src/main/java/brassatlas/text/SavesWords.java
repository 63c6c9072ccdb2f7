package brassatlas.text;

import brassatlas.calendar.Day;
import brassatlas.play.Origin;
import brassatlas.puzzle.Game;
import brassatlas.save.Inventory;
import brassatlas.save.SaveStatus;
import brassatlas.save.Summary;

/** The list of saved boards. */
public final class SavesWords {
    public static final String TITLE = "Saved boards";
    public static final String NONE = "No boards yet. Every board that you open is saved here, move by move.";
    public static final String NONE_LIKE_THAT = "No boards of this kind.";
    public static final String SHOW = "Show";
    public static final String BACKUP =
            "One file holds every board, time and setting. Restore it here or on another device.";
    public static final String RESTORE = "Restore";
    public static final String DELETE = "Delete";
    public static final String DELETE_TITLE = "Delete this board?";
    public static final String DELETED = "The board was deleted.";

    private SavesWords() {}

    public static String total(int boards) {
        return boards == 0 ? "" : PuzzleWords.counted(boards, "board") + " in this browser";
    }

    public static String filter(boolean all, boolean finished) {
        return all ? "All" : finished ? "Finished" : "In progress";
    }

    public static String showMore(int remaining) {
        return "Show more (" + remaining + " left)";
    }

    public static String name(Inventory.Item item) {
        if (item instanceof Inventory.Sound sound) {
            return RecordWords.boardName(
                    sound.summary().origin(), sound.summary().puzzle().game());
        }
        return ((Inventory.Unreadable) item).fault() == SaveStatus.NEWER ? "Save from a newer version" : "Damaged save";
    }

    /** A daily's date is left to the line below. */
    public static String heading(Summary summary) {
        Game game = summary.puzzle().game();
        return summary.origin() instanceof Origin.Daily daily
                ? DailyWords.title(daily.series())
                : RecordWords.boardName(summary.origin(), game);
    }

    /** Size and level, with a daily's own date or else the day on which the board was last played. */
    public static String kind(Summary summary, Day played, Day today) {
        Day day = summary.origin() instanceof Origin.Daily daily ? daily.day() : played;
        int daysAgo = today.epochDay() - day.epochDay();
        String when = daysAgo == 0 ? "today" : daysAgo == 1 ? "yesterday" : DateWords.date(day);
        return PuzzleWords.sizeAndLevel(summary.puzzle().size(), summary.level()) + " · " + when;
    }

    public static String progress(Inventory.Sound board) {
        Summary summary = board.summary();
        return summary.finished() && summary.origin() instanceof Origin.Chart && !board.hasChartTime()
                ? "Finished with assistance"
                : SaveWords.progress(summary.puzzle(), summary.digits(), summary.finished(), summary.millis());
    }

    public static String fault(SaveStatus fault) {
        return fault == SaveStatus.NEWER
                ? "It is kept as it is. Reload to update the game, and it will open."
                : "It cannot be opened, but is kept as it is and harms no other.";
    }

    /** Names a button after its board, such as "Delete Chart 17". */
    public static String action(String verb, Inventory.Item item) {
        return verb + " " + name(item);
    }

    public static String deleteQuestion(Inventory.Item item) {
        boolean chart = item instanceof Inventory.Sound sound && sound.summary().origin() instanceof Origin.Chart;
        return name(item) + " will be gone from this browser for good."
                + (chart ? " You can begin the chart afresh and earn a time, but not claim it." : "");
    }
}
