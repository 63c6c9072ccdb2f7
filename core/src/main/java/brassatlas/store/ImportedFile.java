package brassatlas.store;

import brassatlas.game.Activity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a progress file or a backup holds, with every save replayed. Reading one changes nothing. */
public final class ImportedFile {
    /** In characters: more than twice what a browser's storage can hold. */
    public static final int MAX_LENGTH = 12_000_000;
    /** One board's line. This is some 400,000 moves, and bounds the memory of a replay. */
    static final int MAX_LINE_LENGTH = 1_000_000;

    /** Why nothing at all can be taken from a file. */
    public enum Fault {
        TOO_LARGE,
        NEWER,
        CUT_SHORT,
        DAMAGED,
        EMPTY
    }

    final List<Save> saves = new ArrayList<>();
    final List<Recording> recordings = new ArrayList<>();
    final Map<String, String> documents = new LinkedHashMap<>();
    final List<Activity.Entry> activity = new ArrayList<>();

    private boolean backup;
    private boolean whole;
    private int damaged;
    private int newer;
    private @Nullable Fault refusal;

    private ImportedFile() {}

    /** Whether the text sets out to be progress or a backup, sound or not. */
    public static boolean isOne(String text) {
        String start = text.substring(0, Math.min(text.length(), 200)).trim();
        return start.startsWith(ProgressFile.TITLE + ProgressFile.PROGRESS)
                || start.startsWith(ProgressFile.TITLE + ProgressFile.BACKUP);
    }

    /** Each line has its own check, so one that is damaged harms no other. */
    public static ImportedFile read(String text) {
        ImportedFile importedFile = new ImportedFile();
        if (text.length() > MAX_LENGTH || !isOne(text)) {
            importedFile.refusal = text.length() > MAX_LENGTH ? Fault.TOO_LARGE : Fault.DAMAGED;
            return importedFile;
        }
        Fields lines = new Fields(text.trim().replace('\r', '\n'), '\n');
        importedFile.readTitle(lines.text().trim());
        while (importedFile.refusal == null && lines.hasMore()) {
            importedFile.readLine(lines.text().trim());
        }
        return importedFile;
    }

    public Optional<Fault> fault() {
        if (refusal != null || !saves.isEmpty() || !documents.isEmpty() || !activity.isEmpty()) {
            return Optional.ofNullable(refusal);
        }
        if (newer > 0) {
            return Optional.of(Fault.NEWER);
        }
        return Optional.of(!whole ? Fault.CUT_SHORT : damaged > 0 ? Fault.DAMAGED : Fault.EMPTY);
    }

    public boolean isBackup() {
        return backup;
    }

    /** The save of a progress file. */
    public Optional<Save> onlyBoard() {
        return !backup && saves.size() == 1 ? Optional.of(saves.get(0)) : Optional.empty();
    }

    public boolean hasActivity() {
        return !activity.isEmpty();
    }

    public boolean isCutShort() {
        return !whole;
    }

    public int damagedLines() {
        return damaged;
    }

    public int newerSaves() {
        return newer;
    }

    public List<Save> saves() {
        return Collections.unmodifiableList(saves);
    }

    private void readTitle(String title) {
        try {
            Fields fields = new Fields(title.substring(ProgressFile.TITLE.length()), ' ');
            backup = fields.text().equals(ProgressFile.BACKUP);
            refusal = fields.number() > ProgressFile.VERSION ? Fault.NEWER : null;
        } catch (MalformedException e) {
            refusal = Fault.DAMAGED;
        }
    }

    private void readLine(String line) {
        String content = line.substring(line.indexOf(' ') + 1);
        try {
            if (line.startsWith(ProgressFile.SAVE)) {
                readSave(content);
            } else if (line.startsWith(ProgressFile.REPLAY)) {
                MalformedException.unless(content.length() <= MAX_LINE_LENGTH);
                recordings.add(Recording.read(content));
            } else if (line.startsWith(Backup.DOCUMENT)) {
                Fields fields = new Fields(Packed.body(content), '|');
                documents.put(fields.text(), Fields.unescaped(fields.rest()));
            } else if (line.startsWith(Backup.ACTIVITY)) {
                activity.add(MalformedException.unlessPresent(Activity.Entry.parse(Packed.body(content))));
            } else if (line.equals(ProgressFile.END)) {
                whole = true;
            } else {
                MalformedException.unless(
                        line.isEmpty() || SaveKeys.CHUNKS.contains(line.substring(0, line.indexOf(':') + 1)));
            }
        } catch (MalformedException e) {
            damaged++;
        }
    }

    private void readSave(String line) {
        if (SaveText.fault(line) == SaveStatus.NEWER) {
            newer++;
            return;
        }
        MalformedException.unless(line.length() <= MAX_LINE_LENGTH);
        Save save = SaveText.read(line, SaveText.Journals.TAIL_ONLY);
        save.board(save.puzzle());
        saves.add(save.attempt().isSolved() ? save.with(Journal.EMPTY) : save);
    }
}
