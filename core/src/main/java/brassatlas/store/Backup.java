package brassatlas.store;

import brassatlas.game.Activity;
import java.util.ArrayList;
import java.util.List;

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
        for (Activity.Entry entry : library.activity().entries()) {
            lines.add(ACTIVITY + Packed.checked(entry.line()));
        }
        String today = library.time().today().toString();
        return new TextFile("brass-atlas-backup-" + today + ".txt", ProgressFile.text(ProgressFile.BACKUP, lines));
    }

    /** A copy that awaits the player's choice goes along, and the question is put again where it is restored. */
    private static void addUnsettledCopies(Library library, List<String> lines) {
        SaveKeys stored = library.store.stored;
        for (String name : stored.namesWithSpares()) {
            for (String key : stored.spareKeys(name)) {
                String spare = library.store.storage.get(key);
                if (spare != null && !spare.equals(stored.head(name))) {
                    try {
                        lines.add(ProgressFile.SAVE + SaveText.whole(stored.read(name, spare)));
                    } catch (MalformedException e) {
                        lines.add(ProgressFile.SAVE + spare);
                    }
                }
            }
        }
    }
}
