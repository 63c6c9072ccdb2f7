package brassatlas.store;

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
    public static final int MAX_LINE_LENGTH = 1_000_000;

    /** More lines than a full storage has boards. A file with so many damaged ones is refused without reading on. */
    private static final int MAX_DAMAGED_LINES = 10_000;

    /** Why nothing at all can be taken from a file. */
    public enum Fault {
        TOO_LARGE,
        /** Its only boards pass {@link #MAX_LINE_LENGTH}. */
        BOARD_TOO_LONG,
        NEWER,
        CUT_SHORT,
        DAMAGED,
        EMPTY
    }

    final List<Save> saves = new ArrayList<>();
    final List<Save> recordings = new ArrayList<>();
    final Map<String, String> documents = new LinkedHashMap<>();
    final List<String> activity = new ArrayList<>();

    private boolean backup;
    private boolean whole;
    private int damaged;
    private int newer;
    private int tooLong;
    private final String text;
    private int at;
    private @Nullable Fault refusal;

    /** Reads only the title. The rest is read by {@link #readLine()}, so that a page can stay live meanwhile. */
    public ImportedFile(String text) {
        this.text = text;
        if (text.length() > MAX_LENGTH || !isOne(text)) {
            refusal = text.length() > MAX_LENGTH ? Fault.TOO_LARGE : Fault.DAMAGED;
        } else {
            readTitle(nextLine());
        }
    }

    /** Whether the text sets out to be progress or a backup, sound or not. */
    public static boolean isOne(String text) {
        String start = text.substring(0, Math.min(text.length(), 200)).trim();
        return start.startsWith(Backup.TITLE + Backup.ONE_BOARD) || start.startsWith(Backup.TITLE + Backup.EVERYTHING);
    }

    public static ImportedFile read(String text) {
        ImportedFile file = new ImportedFile(text);
        while (file.readLine()) {
            // Each line has been taken in.
        }
        return file;
    }

    static ImportedFile refused(Fault fault) {
        ImportedFile nothing = new ImportedFile("");
        nothing.refusal = fault;
        return nothing;
    }

    /** Returns false when there is no more to read. Each line has its own check, so a damaged one harms no other. */
    public boolean readLine() {
        if (refusal != null || at == text.length()) {
            return false;
        }
        take(nextLine());
        refusal = damaged > MAX_DAMAGED_LINES ? Fault.DAMAGED : null;
        return true;
    }

    private String nextLine() {
        while (at < text.length() && text.charAt(at) <= ' ') {
            at++;
        }
        int start = at;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
            at++;
        }
        return text.substring(start, at).trim();
    }

    public Optional<Fault> fault() {
        if (refusal != null || !saves.isEmpty() || !documents.isEmpty() || !activity.isEmpty()) {
            return Optional.ofNullable(refusal);
        }
        if (tooLong > 0) {
            return Optional.of(Fault.BOARD_TOO_LONG);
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

    public int boardsTooLong() {
        return tooLong;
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
            Fields fields = new Fields(title.substring(Backup.TITLE.length()), ' ');
            backup = fields.text().equals(Backup.EVERYTHING);
            refusal = fields.number() > Backup.VERSION ? Fault.NEWER : null;
        } catch (MalformedException e) {
            refusal = Fault.DAMAGED;
        }
    }

    private void take(String line) {
        String content = line.substring(line.indexOf(' ') + 1);
        try {
            boolean ofBoard = line.startsWith(Backup.SAVE) || line.startsWith(Backup.REPLAY);
            if (ofBoard && content.length() > MAX_LINE_LENGTH && Packed.isChecked(content)) {
                tooLong++;
            } else if (line.startsWith(Backup.SAVE)) {
                readSave(content);
            } else if (line.startsWith(Backup.REPLAY)) {
                recordings.add(Recording.read(content).save());
            } else if (line.startsWith(Backup.DOCUMENT)) {
                Fields fields = new Fields(Packed.body(content), '|');
                documents.put(fields.text(), Fields.unescaped(fields.rest()));
            } else if (line.startsWith(Backup.ACTIVITY)) {
                String played = Packed.body(content);
                MalformedException.unless(ActivityLog.day(played).isPresent());
                activity.add(played);
            } else if (line.equals(Backup.END)) {
                whole = true;
            } else {
                // The chunks of a save that could not be read go along with it, under either release's keys.
                damaged += line.startsWith(SaveKeys.CHUNK) || line.startsWith("moves:") || line.isEmpty() ? 0 : 1;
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
        Save save = SaveText.read(line, SaveText.Journals.TAIL_ONLY);
        save.board(save.puzzle());
        saves.add(save.attempt().isSolved() ? save.with(Journal.EMPTY) : save);
    }
}
