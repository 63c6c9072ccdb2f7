package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.game.Attempt;
import brassatlas.game.Day;
import brassatlas.game.Mode;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Conflict;
import brassatlas.store.SaveStatus;
import java.util.Optional;

/** What the play screen says about saving: that it has failed, or that two copies differ. */
public final class SaveWords {
    public static final String DOWNLOAD = "Download progress";
    public static final String REPLACE_UNREADABLE = "Replace the old save";
    public static final String BACK_UP = "Download a backup";

    public static final String EMBED_UNSAVED = "Not saved here: a reload empties this board.";
    public static final String CONFLICT_TITLE = "Two copies of this board";
    public static final String THIS_TAB = "This tab";
    public static final String OTHER_COPY = "The other copy";
    public static final String ON_THIS_DEVICE = "On this device";
    public static final String IN_THE_FILE = "In the file";
    public static final String KEEP = "Keep this one";
    public static final String DOWNLOAD_COPY = "Download";

    public static final String PLAY_AGAIN_TITLE = "Start this board again?";
    public static final String PLAY_AGAIN_QUESTION =
            "Your entries and notes go for good, and the challenge starts afresh. To keep them, carry on relaxed instead.";

    private SaveWords() {}

    /** Empty while all is well. */
    public static String notSaved(SaveStatus status) {
        return switch (status) {
            case SAVED -> "";
            case FULL -> translated("Not being saved: this browser’s storage is full.");
            case DENIED -> translated("Not being saved: this browser does not allow storage.");
            case DAMAGED ->
                translated("Not being saved: this board’s earlier save is damaged, and has been left as it is.");
            case NEWER ->
                translated("Not being saved: this board’s save is from a newer version. Reload to update the game.");
        };
    }

    public static String conflict(Conflict conflict) {
        return conflict.here().canBeKept() && conflict.other().canBeKept()
                ? translated("Their moves differ. The one you keep replaces the other.")
                : translated(
                        "One of them finished the chart, and its time stands. You can download the other before it goes.");
    }

    /** For screens that list boards, while some are only in the page's memory. Empty while all is well. */
    public static String held(SaveStatus status) {
        return switch (status) {
            case SAVED, DAMAGED, NEWER -> "";
            case FULL ->
                translated(
                        "This browser’s storage is full, so your latest moves last only until this page closes. Download a backup, or delete some boards.");
            case DENIED ->
                translated(
                        "This browser does not allow storage, so your boards last only until this page closes. Download a backup to keep them.");
        };
    }

    /** A page cannot tell whether a file arrived, so this speaks only of the download. */
    public static String backupLine(Optional<Day> last, boolean asks, Day today) {
        if (last.isEmpty()) {
            return asks
                    ? translated("This browser may clear your progress without warning. A backup keeps it safe.")
                    : "";
        }
        Day day = last.get();
        Message line = asks
                ? Message.of("You have played a lot since your backup of {date}. A new one keeps that safe too.")
                : day.equals(today) ? Message.of("Backup downloaded today") : Message.of("Backup downloaded on {date}");
        return line.with("date", day.year() == today.year() ? DateWords.shortDate(day) : DateWords.date(day))
                .text();
    }

    /** Which board two copies are of. */
    public static String board(Conflict.Side side) {
        Puzzle puzzle = side.board().puzzle();
        return translated(
                "{board} · {kind}",
                RecordWords.boardName(side.save().origin(), puzzle.game()),
                DealWords.sizeAndLevel(puzzle, side.save().level()));
    }

    public static String lastPlayed(Day day, int minuteOfDay, Day today) {
        int daysAgo = today.epochDay() - day.epochDay();
        Message message = daysAgo == 0
                ? Message.of("Played today at {time}")
                : daysAgo == 1 ? Message.of("Played yesterday at {time}") : Message.of("Played on {date} at {time}");
        return message.with("date", DateWords.date(day))
                .with("time", RecordWords.time(minuteOfDay * 1000L))
                .text();
    }

    /** Relaxed play counts no mistakes. */
    public static String mistakes(Attempt attempt) {
        return attempt.mode() == Mode.RELAXED
                ? translated("No mistakes counted")
                : counted(attempt.mistakes(), "Challenge: {count} mistake", "Challenge: {count} mistakes");
    }

    public static String keep(String copy) {
        return translated("Keep this one: {copy}", copy);
    }

    public static String download(String copy) {
        return translated("Download: {copy}", copy);
    }

    /** Such as "5 of 12 filled · 1:07" or "Finished · 4:07". */
    public static String progress(Puzzle puzzle, Grid digits, boolean finished, long millis) {
        int givens = puzzle.givens().filledCount();
        return (finished ? Message.of("Finished · {time}") : Message.of("{filled} of {cells} filled · {time}"))
                .with("filled", digits.filledCount() - givens)
                .with("cells", puzzle.cellCount() - givens)
                .with("time", RecordWords.time(millis))
                .text();
    }
}
