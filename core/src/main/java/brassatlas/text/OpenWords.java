package brassatlas.text;

import brassatlas.save.Import;
import brassatlas.save.Import.Outcome;
import brassatlas.save.Parcel;
import brassatlas.save.SaveStatus;
import java.util.ArrayList;
import java.util.List;

/** The Open screen, and what an import reports. */
public final class OpenWords {
    public static final String TITLE = "Open";
    public static final String SUBTITLE = "A puzzle, progress, a backup or a claim";
    public static final String PASTE = "Paste";
    public static final String CHOOSE_FILE = "Choose a file";
    public static final String DROP = "You can also drop a file anywhere on the page.";
    public static final String CHECKING = "Checking…";
    public static final String NOTHING = "There is nothing to open. Paste or type something, or choose a file.";
    public static final String FILE_UNREAD = "The browser could not read that file.";
    public static final String PASTE_REFUSED =
            "This browser does not let the page read the clipboard. Paste into the box instead.";
    public static final String FORMS_TITLE = "What you can open";
    public static final List<String> FORMS = List.of(
            "A Brass Atlas code, link or claim.",
            "A progress file or a backup. It replaces nothing without asking.",
            "A Keen or Mathrax game ID, or a puzzle written as two grids.",
            "A Calcudoku typed with a letter for each cage and a digit for each given:");
    public static final String EXAMPLE = "A A B\nC 3 B\nC D D\nA: 3+, B: 3÷, C: 6×, D: 1−";
    public static final String OPEN_BOARD = "Open the board";
    public static final String OTHER_DOCUMENTS =
            "The backup’s settings, course progress or workshop draft differ from those here, which were kept.";
    public static final String TAKE_DOCUMENTS = "Use the backup’s instead";
    public static final String DOCUMENTS_TAKEN = "The backup’s settings, course and draft are now in use.";

    private OpenWords() {}

    public static String fault(Parcel.Fault fault) {
        return switch (fault) {
            case TOO_LARGE -> "That is too large: the limit is " + Parcel.MAX_LENGTH / 1_000_000 + " MB.";
            case NEWER ->
                "That file comes from a newer version of Brass Atlas. Reload to update the game, and try again.";
            case CUT_SHORT -> "That file has been cut short. Download it again.";
            case DAMAGED -> "That file has been damaged or altered, so nothing was taken from it.";
            case EMPTY -> "That file holds no boards.";
        };
    }

    public static String conflictTitle(int left) {
        return SaveWords.CONFLICT_TITLE + (left > 1 ? " (" + (left - 1) + " more to come)" : "");
    }

    public static String reportTitle(Parcel parcel, Import run) {
        if (parcel.isBackup()) {
            return warnings(parcel, run).isEmpty() ? "Backup restored" : "Backup partly restored";
        }
        return run.countOf(Outcome.TAKEN) > 0 ? "Progress imported" : "Nothing was changed";
    }

    public static List<String> report(Parcel parcel, Import run) {
        List<String> lines = new ArrayList<>();
        add(lines, run.countOf(Outcome.TAKEN), "board", "added or brought up to date.");
        add(lines, run.countOf(Outcome.ALREADY_HERE), "board", "already here.");
        add(
                lines,
                run.countOf(Outcome.KEPT_HERE),
                "board",
                "kept as on this device, by your choice or because a first finish stands.");
        if (parcel.hasActivity()) {
            lines.add("Its activity is counted here too.");
        }
        return lines;
    }

    public static List<String> warnings(Parcel parcel, Import run) {
        List<String> lines = new ArrayList<>();
        add(
                lines,
                run.countOf(Outcome.NOT_PUBLISHED),
                "board",
                "left out: not the chart or daily that this site published.");
        add(
                lines,
                run.countOf(Outcome.BLOCKED),
                "board",
                "left out: the save here cannot be read. Delete that under Saved boards, and import again.");
        add(lines, parcel.newerSaves(), "board", "left out: saved by a newer version.");
        add(lines, parcel.damagedLines(), "damaged line", "left out.");
        if (parcel.isCutShort()) {
            lines.add("The file has been cut short, so something may be missing.");
        }
        if (run.status() != SaveStatus.SAVED) {
            lines.add(SaveWords.notSaved(run.status())
                    + " Keep the file: what it brought lasts only until this page closes.");
        }
        return lines;
    }

    private static void add(List<String> lines, int count, String noun, String outcome) {
        if (count > 0) {
            lines.add(PuzzleWords.counted(count, noun) + " " + outcome);
        }
    }
}
