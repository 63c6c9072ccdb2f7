package brassatlas.text;

import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.save.Conflict;
import brassatlas.save.SaveStatus;

/** What the play screen says about saving: that it has failed, or that two copies differ. */
public final class SaveWords {
    public static final String DOWNLOAD = "Download progress";
    public static final String REPLACE_UNREADABLE = "Replace the old save";
    public static final String BACKUP_SUGGESTION =
            "Your progress lives only in this browser, which may clear it without warning. A backup keeps it safe.";
    public static final String BACK_UP = "Download a backup";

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
            case FULL -> "Not being saved: this browser’s storage is full.";
            case DENIED -> "Not being saved: this browser does not allow storage.";
            case DAMAGED -> "Not being saved: this board’s earlier save is damaged, and has been left as it is.";
            case NEWER -> "Not being saved: this board’s save is from a newer version. Reload to update the game.";
        };
    }

    public static String conflict(Conflict conflict) {
        return conflict.here().canBeKept() && conflict.other().canBeKept()
                ? "Their moves differ. The one you keep replaces the other."
                : "One of them finished the chart, and its time stands. You can download the other before it goes.";
    }

    public static String keep(String copy) {
        return KEEP + ": " + copy;
    }

    public static String download(String copy) {
        return DOWNLOAD_COPY + ": " + copy;
    }

    /** Such as "5 of 12 filled · 1:07" or "Finished · 4:07". */
    public static String progress(Puzzle puzzle, Grid digits, boolean finished, long millis) {
        int givens = puzzle.givens().filledCount();
        String filled = (digits.filledCount() - givens) + " of " + (puzzle.cellCount() - givens) + " filled";
        return (finished ? "Finished" : filled) + " · " + RecordWords.time(millis);
    }
}
