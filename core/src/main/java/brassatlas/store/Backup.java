package brassatlas.store;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Writes one board, or everything, as a file: a title, then a checked line for each thing. {@link ImportedFile} reads it. */
public final class Backup {
    static final String TITLE = "Brass Atlas ";
    static final String ONE_BOARD = "progress";
    static final String EVERYTHING = "backup";
    static final int VERSION = 1;
    static final String SAVE = "save ";
    static final String REPLAY = "replay ";
    static final String DOCUMENT = "document ";
    static final String ACTIVITY = "activity ";
    /** The last line, by which a file that was cut short is known. */
    static final String END = "end";

    /** The documents that say something only of the browser that stored them. */
    private static final List<String> LEFT_OUT = List.of("ratings", LastBackup.DOCUMENT);

    private Backup() {}

    public static TextFile file(Library library) {
        HeldStorage store = library.store;
        Set<String> lines = new LinkedHashSet<>();
        store.names().forEach(name -> addBoard(store, name, lines));
        // A copy that awaits the player's choice goes along, and the question is put again where it is restored.
        for (String key : store.keys(SaveKeys.SPARE)) {
            String spare = String.valueOf(store.read(key));
            lines.add(SAVE + whole(store, SaveKeys.nameInKey(key), spare).orElse(spare));
        }
        for (String name : library.documentNames("")) {
            if (!LEFT_OUT.contains(name)) {
                String text = String.valueOf(store.read(Document.PREFIX + name));
                lines.add(DOCUMENT + Packed.checked(name + "|" + Fields.escaped(text)));
            }
        }
        library.activity().lines().forEach(line -> lines.add(ACTIVITY + Packed.checked(line)));
        return named("backup-" + library.time().today(), EVERYTHING, lines);
    }

    public static TextFile ofSaved(Library library, String name) {
        Set<String> lines = new LinkedHashSet<>();
        addBoard(library.store, name, lines);
        return named(name, ONE_BOARD, lines);
    }

    /** A board as it stands in play, stored or not. */
    public static TextFile ofLive(Library library, Save save) {
        Set<String> lines = new LinkedHashSet<>(List.of(SAVE + SaveText.whole(save)));
        addReplay(library.store, save.name(), lines);
        return named(save.name(), ONE_BOARD, lines);
    }

    static TextFile ofCopy(Save save) {
        return named(save.name(), ONE_BOARD, List.of(SAVE + SaveText.whole(save)));
    }

    static TextFile named(String name, String kind, Collection<String> lines) {
        StringBuilder text = new StringBuilder(TITLE + kind + " " + VERSION + "\n");
        lines.forEach(line -> text.append(line).append('\n'));
        return new TextFile(
                "brass-atlas-" + name + ".txt", text.append(END + "\n").toString());
    }

    /** A save that cannot be read goes as it is stored, so that it may yet be mended. */
    private static void addBoard(HeldStorage store, String name, Set<String> lines) {
        Save held = store.held(name);
        if (held != null) {
            lines.add(SAVE + SaveText.whole(held));
        }
        if (held == null || store.stored.isUnreadable(name)) {
            String head = Objects.requireNonNullElse(store.stored.head(name), "");
            Optional<String> whole = whole(store, name, head);
            lines.add(SAVE + whole.orElse(head));
            if (whole.isEmpty()) {
                store.stored.chunkKeys(name).forEach(key -> lines.add(key + " " + store.read(key)));
            }
        }
        addReplay(store, name, lines);
    }

    private static void addReplay(HeldStorage store, String name, Set<String> lines) {
        String replay = store.read(Recordings.PREFIX + name);
        if (replay != null) {
            lines.add(REPLAY + replay);
        }
    }

    private static Optional<String> whole(HeldStorage store, String name, String line) {
        return MalformedException.orEmpty(() -> SaveText.whole(store.stored.read(name, line)));
    }
}
