package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.game.Day;
import brassatlas.game.Finish;
import brassatlas.game.Origin;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Inventory;
import brassatlas.store.SaveStatus;
import brassatlas.store.Summary;

/** The list of saved boards. */
public final class SavesWords {
    public static final String TITLE = "Saved boards";
    public static final String NONE = "No boards yet. Every board that you play is saved here, move by move.";
    public static final String NONE_LIKE_THAT = "No boards of this kind.";
    public static final String SHOW = "Show";
    public static final String BACKUP =
            "One file holds every board, time and setting. Restore it here or on another device.";
    public static final String RESTORE = "Restore";
    public static final String DELETE = "Delete";
    public static final String DELETE_TITLE = "Delete this board?";
    public static final String DELETED = "The board was deleted.";

    /** A date this near needs no year. */
    private static final int DAYS_WITHOUT_A_YEAR = 180;

    private SavesWords() {}

    public static String filter(boolean all, boolean finished) {
        return all ? translated("All") : finished ? translated("Finished") : translated("In progress");
    }

    public static String showMore(int remaining) {
        return translated("Show more ({count} left)", remaining);
    }

    public static String name(Inventory.Item item) {
        if (item instanceof Inventory.Sound sound) {
            return RecordWords.boardName(
                    sound.summary().origin(), sound.summary().puzzle().game());
        }
        return ((Inventory.Unreadable) item).fault() == SaveStatus.NEWER
                ? translated("Save from a newer version")
                : translated("Damaged save");
    }

    /** A daily's date is left to the line below. */
    public static String heading(Summary summary) {
        return PlayWords.title(summary.origin(), summary.puzzle().game());
    }

    /** A pupil is not told the level of a teacher's puzzle. */
    public static String sizeAndLevel(Summary summary) {
        Puzzle puzzle = summary.puzzle();
        return summary.set().isPresent()
                ? PuzzleWords.size(puzzle.size())
                : DealWords.sizeAndLevel(puzzle, summary.level());
    }

    /** Size and level, with a daily's own date or else the day on which the board was last played. */
    public static String kind(Summary summary, Day played, Day today) {
        Day day = summary.origin() instanceof Origin.Daily daily ? daily.day() : played;
        int daysAgo = today.epochDay() - day.epochDay();
        Message line = daysAgo == 0
                ? Message.of("{kind} · today")
                : daysAgo == 1 ? Message.of("{kind} · yesterday") : Message.of("{kind} · {date}");
        return line.with("kind", sizeAndLevel(summary))
                .with("date", Math.abs(daysAgo) < DAYS_WITHOUT_A_YEAR ? DateWords.shortDate(day) : DateWords.date(day))
                .text();
    }

    public static String progress(Inventory.Sound board) {
        Summary summary = board.summary();
        Finish earlier = board.earlierFinish();
        if (earlier != null) {
            return (earlier.assisted()
                            ? Message.of("Finished with help. Playing again: {progress}")
                            : Message.of("Finished in {time}. Playing again: {progress}"))
                    .with("time", RecordWords.time(earlier.millis()))
                    .with("progress", SaveWords.progress(summary.puzzle(), summary.digits(), false, summary.millis()))
                    .text();
        }
        return summary.finished() && !board.isTimed()
                ? translated("Finished with help")
                : SaveWords.progress(summary.puzzle(), summary.digits(), summary.finished(), summary.millis());
    }

    public static String fault(SaveStatus fault) {
        return fault == SaveStatus.NEWER
                ? translated("It is kept as it is. Reload to update the game, and it will open.")
                : translated("It cannot be opened, but is kept as it is and harms no other.");
    }

    /** Names a button after its board, such as "Delete Chart 17". */
    public static String action(String verb, Inventory.Item item) {
        return translated("{action} {board}", verb, name(item));
    }

    public static String deleteQuestion(Inventory.Item item) {
        Message question = Message.of("{board} will be gone from this browser for good.");
        if (item instanceof Inventory.Sound sound) {
            Origin origin = sound.summary().origin();
            if (sound.earlierFinish() != null) {
                question = Message.of("Your new attempt at {board} will be gone for good. Your finish stays.");
            } else if (origin instanceof Origin.Chart) {
                question = Message.of(
                        "{board} will be gone from this browser for good. You can begin the chart afresh and earn a time, but not a record.");
            } else if (origin instanceof Origin.Daily && sound.summary().finished()) {
                question = Message.of(
                        "{board} will be gone from this browser for good, and so will its tick in the calendar.");
            }
        }
        return question.with("board", name(item)).text();
    }
}
