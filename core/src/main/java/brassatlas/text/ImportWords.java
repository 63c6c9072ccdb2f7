package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.puzzle.Lists;
import brassatlas.store.Import;
import brassatlas.store.Import.Outcome;
import brassatlas.store.Import.Part;
import brassatlas.store.ImportedFile;
import brassatlas.store.SaveStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What an import asks and reports. */
public final class ImportWords {
    public static final String OPEN_BOARD = "Open the board";
    public static final String WORKING = "Importing…";
    public static final String NOTHING_CHANGED = "Nothing was changed";
    public static final String KEEP_ALL = "Keep this device’s copy of every board";
    public static final String KEEP_MINE = "Keep this device’s";
    public static final String TAKE_BACKUPS = "Use the backup’s";
    public static final String SETTINGS_TITLE = "Which settings?";
    public static final String SETTINGS_QUESTION =
            "The backup’s settings differ from this device’s. Those you choose replace the others.";
    public static final String DRAFT_TITLE = "Which workshop draft?";
    public static final String DRAFT_QUESTION =
            "The backup’s draft differs from this device’s. The one you choose replaces the other.";

    private ImportWords() {}

    public static String fault(ImportedFile.Fault fault) {
        return switch (fault) {
            case TOO_LARGE ->
                translated("That is too large: the limit is {size} MB.", ImportedFile.MAX_LENGTH / 1_000_000);
            case BOARD_TOO_LONG -> tooLong(1);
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
                ? translated("Two copies of this board ({count} more to come)", left - 1)
                : translated(SaveWords.CONFLICT_TITLE);
    }

    public static String title(ImportedFile file, Import run) {
        if (run.status() != SaveStatus.SAVED && run.holdsTheRest()) {
            return translated("Progress imported, but not saved");
        }
        if (file.isBackup() && warnings(file, run).isEmpty()) {
            return translated("Backup restored");
        }
        if (!Lists.any(List.of(Part.values()), run::took)) {
            return translated(NOTHING_CHANGED);
        }
        return file.isBackup() ? translated("Backup partly restored") : translated("Progress imported");
    }

    public static List<String> report(Import run) {
        List<String> lines = counts(run, List.of(Outcome.TAKEN, Outcome.ALREADY_HERE, Outcome.KEPT_HERE));
        // Small choices are worth a word only where they are all that fitted.
        boolean namesChoices = lines.isEmpty() && run.status() != SaveStatus.SAVED;
        List<String> parts = names(part -> (part != Part.OTHER || namesChoices) && run.took(part));
        if (!parts.isEmpty()) {
            lines.add(translated("Brought in: {things}.", Message.allOf(parts)));
        }
        if (run.replaysBeyondBound() > 0) {
            lines.add(counted(
                    run.replaysBeyondBound(),
                    "{count} replay left out: this device has as many as it keeps.",
                    "{count} replays left out: this device has as many as it keeps."));
        }
        return lines;
    }

    public static List<String> warnings(ImportedFile file, Import run) {
        List<String> lines = counts(run, List.of(Outcome.NOT_PUBLISHED, Outcome.BLOCKED));
        if (file.newerSaves() > 0) {
            lines.add(counted(
                    file.newerSaves(),
                    "{count} board left out: saved by a newer version.",
                    "{count} boards left out: saved by a newer version."));
        }
        if (file.boardsTooLong() > 0) {
            lines.add(tooLong(file.boardsTooLong()));
        }
        if (file.damagedLines() > 0) {
            lines.add(
                    counted(file.damagedLines(), "{count} damaged line left out.", "{count} damaged lines left out."));
        }
        if (file.isCutShort()) {
            lines.add(translated("The file has been cut short, so something may be missing."));
        }
        if (run.status() != SaveStatus.SAVED) {
            lines.addAll(notStored(run));
        }
        return lines;
    }

    private static List<String> notStored(Import run) {
        List<String> lines = new ArrayList<>(List.of(SaveWords.notSaved(run.status())));
        lines.addAll(counts(run, List.of(Outcome.NOT_STORED)));
        if (run.refusedOf(Part.REPLAYS) > 0) {
            lines.add(counted(
                    run.refusedOf(Part.REPLAYS),
                    "{count} replay could not be stored.",
                    "{count} replays could not be stored."));
        }
        List<String> parts = names(part -> part != Part.REPLAYS && run.refusedOf(part) > 0);
        if (!parts.isEmpty()) {
            lines.add(translated("Not stored in full: {things}.", Message.allOf(parts)));
        }
        lines.add(
                run.holdsTheRest()
                        ? translated(
                                "Keep the file: what was not stored lasts only until this page closes, unless room is made.")
                        : translated("Keep the file. Delete some boards and restore it again to get the rest."));
        return lines;
    }

    private static String tooLong(int count) {
        return counted(
                count,
                "{count} board or replay left out: it has more moves than a file may hold.",
                "{count} boards or replays left out: they have more moves than a file may hold.");
    }

    /** Boards are counted, and so are never named here. */
    private static List<String> names(Predicate<Part> wanted) {
        return Lists.map(
                Lists.where(List.of(Part.values()), part -> part != Part.BOARDS && wanted.test(part)),
                ImportWords::name);
    }

    private static String name(Part part) {
        return switch (part) {
            case REPLAYS -> translated("replays");
            case CLAIMS -> translated("your records");
            case TIMES -> translated("fastest times");
            case RACES -> translated("races");
            case COURSE -> translated("lessons and drills");
            case SETS -> translated("worksheet sets");
            case ACTIVITY -> translated("activity");
            case STALLS -> translated("the places where you stalled");
            case SETTINGS -> translated("settings");
            case DRAFT -> translated("the workshop draft");
            case BOARDS, OTHER -> translated("other choices");
        };
    }

    /** A line for each of these outcomes that some board had. */
    private static List<String> counts(Import run, List<Outcome> outcomes) {
        return Lists.map(
                Lists.where(outcomes, outcome -> run.countOf(outcome) > 0),
                outcome -> boards(outcome, run.countOf(outcome)).text());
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
