package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.store.Import;
import brassatlas.store.Import.Outcome;
import brassatlas.store.ImportedFile;
import brassatlas.store.SaveStatus;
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

    public static String fault(ImportedFile.Fault fault) {
        return switch (fault) {
            case TOO_LARGE ->
                Message.of("That is too large: the limit is {size} MB.")
                        .with("size", ImportedFile.MAX_LENGTH / 1_000_000)
                        .text();
            case NEWER ->
                translated(
                        "That file comes from a newer version of Brass Atlas. Reload to update the game, and try again.");
            case CUT_SHORT -> translated("That file has been cut short. Download it again.");
            case DAMAGED -> translated("That file has been damaged or altered, so nothing was taken from it.");
            case EMPTY -> translated("That file holds no boards.");
        };
    }

    public static String conflictTitle(int left) {
        return left > 1
                ? Message.of("Two copies of this board ({count} more to come)")
                        .with("count", left - 1)
                        .text()
                : translated(SaveWords.CONFLICT_TITLE);
    }

    public static String reportTitle(ImportedFile importedFile, Import run) {
        if (importedFile.isBackup()) {
            return warnings(importedFile, run).isEmpty()
                    ? translated("Backup restored")
                    : translated("Backup partly restored");
        }
        if (run.countOf(Outcome.NOT_STORED) > 0) {
            return translated("Progress imported, but not saved");
        }
        return run.countOf(Outcome.TAKEN) > 0 ? translated("Progress imported") : translated("Nothing was changed");
    }

    public static List<String> report(ImportedFile importedFile, Import run) {
        List<String> lines = counts(run, List.of(Outcome.TAKEN, Outcome.ALREADY_HERE, Outcome.KEPT_HERE));
        if (importedFile.hasActivity()) {
            lines.add(translated("Its activity is counted here too."));
        }
        return lines;
    }

    public static List<String> warnings(ImportedFile importedFile, Import run) {
        List<String> lines = counts(run, List.of(Outcome.NOT_PUBLISHED, Outcome.BLOCKED));
        if (importedFile.newerSaves() > 0) {
            lines.add(Message.plural(
                            importedFile.newerSaves(),
                            "{count} board left out: saved by a newer version.",
                            "{count} boards left out: saved by a newer version.")
                    .text());
        }
        if (importedFile.damagedLines() > 0) {
            lines.add(Message.plural(
                            importedFile.damagedLines(),
                            "{count} damaged line left out.",
                            "{count} damaged lines left out.")
                    .text());
        }
        if (importedFile.isCutShort()) {
            lines.add(translated("The file has been cut short, so something may be missing."));
        }
        if (run.status() != SaveStatus.SAVED) {
            lines.add(SaveWords.notSaved(run.status()));
            lines.addAll(counts(run, List.of(Outcome.NOT_STORED)));
            lines.add(translated(
                    "Keep the file: what was not stored lasts only until this page closes, unless room is made."));
        }
        return lines;
    }

    /** A line for each of these outcomes that some board had. */
    private static List<String> counts(Import run, List<Outcome> outcomes) {
        List<String> lines = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            if (run.countOf(outcome) > 0) {
                lines.add(boards(outcome, run.countOf(outcome)).text());
            }
        }
        return lines;
    }

    private static Message boards(Outcome outcome, int count) {
        return switch (outcome) {
            case TAKEN ->
                Message.plural(
                        count,
                        "{count} board added or brought up to date.",
                        "{count} boards added or brought up to date.");
            case ALREADY_HERE -> Message.plural(count, "{count} board already here.", "{count} boards already here.");
            case KEPT_HERE ->
                Message.plural(
                        count,
                        "{count} board kept as on this device, by your choice or because a first finish stands.",
                        "{count} boards kept as on this device, by your choice or because a first finish stands.");
            case NOT_PUBLISHED ->
                Message.plural(
                        count,
                        "{count} board left out: not the chart or daily that this site published.",
                        "{count} boards left out: not the chart or daily that this site published.");
            case BLOCKED ->
                Message.plural(
                        count,
                        "{count} board left out: the save here cannot be read. Delete that under Saved boards, and import again.",
                        "{count} boards left out: the save here cannot be read. Delete that under Saved boards, and import again.");
            case NOT_STORED ->
                Message.plural(count, "{count} board could not be stored.", "{count} boards could not be stored.");
        };
    }
}
