package brassatlas.store;

import brassatlas.game.Day;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes everything in a library to one file. {@link ImportedFile} reads it. */
public final class Backup {
    static final String DOCUMENT = "document ";
    static final String ACTIVITY = "activity ";

    private Backup() {}

    /** No backup is suggested for a while after this. */
    public static void noteDelivered(Library library) {
        library.document(Library.LAST_BACKUP, 1).write(library.time().today().toString());
    }

    public static TextFile file(Library library) {
        List<String> lines = new ArrayList<>();
        for (String name : library.store.names()) {
            lines.addAll(library.lines(name));
        }
        addUnsettledCopies(library, lines);
        for (String key : library.store.keys(Document.PREFIX)) {
            String name = key.substring(Document.PREFIX.length());
            if (!name.equals(Library.LAST_BACKUP) && !name.equals(Ratings.DOCUMENT)) {
                lines.add(DOCUMENT
                        + Packed.checked(name + "|" + Fields.escaped(String.valueOf(library.store.read(key)))));
            }
        }
        for (Day day : library.activity().days()) {
            lines.add(ACTIVITY + Packed.checked(ActivityLog.line(day)));
        }
        String today = library.time().today().toString();
        return new TextFile("brass-atlas-backup-" + today + ".txt", ProgressFile.text(ProgressFile.BACKUP, lines));
    }

    /** A copy that awaits the player's choice goes along, and the question is put again where it is restored. */
    private static void addUnsettledCopies(Library library, List<String> lines) {
        Set<String> present = new HashSet<>(lines);
        for (String key : library.store.keys(SaveKeys.SPARE)) {
            String line = String.valueOf(library.store.read(key));
            try {
                line = SaveText.whole(library.store.stored.read(SaveKeys.nameInKey(key), line));
            } catch (MalformedException e) {
                // It goes as it is stored, so that it may yet be mended.
            }
            if (present.add(ProgressFile.SAVE + line)) {
                lines.add(ProgressFile.SAVE + line);
            }
        }
    }
}
