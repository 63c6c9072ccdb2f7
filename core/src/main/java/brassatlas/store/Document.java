package brassatlas.store;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A small named text with a version, such as the settings. Backups include every document. */
public final class Document {
    static final String PREFIX = "document:";

    private final Library library;
    private final HeldStorage store;
    private final String key;
    private final int version;

    Document(Library library, String name, int version) {
        this.library = library;
        this.store = library.store;
        this.key = PREFIX + name;
        this.version = version;
    }

    /** Empty where nothing is stored, or something of another version. */
    public Optional<String> read() {
        String stored = store.read(key);
        String start = version + "|";
        return stored != null && stored.startsWith(start)
                ? Optional.of(stored.substring(start.length()))
                : Optional.empty();
    }

    /** A newer version's document is left untouched. What cannot be stored is held, retried and reported. */
    public SaveStatus write(String text) {
        if (versionOf(store.storage.get(key)) > version) {
            store.holdUnlessSaved(SaveStatus.NEWER, key, version + "|" + text);
            return SaveStatus.NEWER;
        }
        boolean known = store.status() != SaveStatus.SAVED;
        SaveStatus status = store.write(key, version + "|" + text);
        if (status != SaveStatus.SAVED && !known) {
            library.refusalListener.accept(status);
        }
        return status;
    }

    public void delete() {
        store.remove(key);
    }

    static int versionOf(@Nullable String stored) {
        try {
            return stored == null ? 0 : new Fields(stored, '|').number();
        } catch (MalformedException e) {
            return 0;
        }
    }
}
