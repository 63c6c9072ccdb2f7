package brassatlas.store;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A small named text with a version, such as the settings. Backups include every document. */
public final class Document {
    static final String PREFIX = "document:";

    private final Library library;

    private final String key;
    private final int version;

    Document(Library library, String name, int version) {
        this.library = library;

        this.key = PREFIX + name;
        this.version = version;
    }

    /** Empty where nothing is stored, or something of another version. */
    public Optional<String> read() {
        String stored = library.store.read(key);
        String start = version + "|";
        return stored != null && stored.startsWith(start)
                ? Optional.of(stored.substring(start.length()))
                : Optional.empty();
    }

    /** A newer version's document is left untouched. What cannot be stored is held, retried and reported. */
    public SaveStatus write(String text) {
        if (versionOf(library.store.storage.get(key)) > version) {
            library.store.holdUnlessSaved(SaveStatus.NEWER, key, version + "|" + text);
            return SaveStatus.NEWER;
        }
        boolean known = library.store.status() != SaveStatus.SAVED;
        SaveStatus status = library.store.write(key, version + "|" + text);
        if (status != SaveStatus.SAVED && !known) {
            library.refusalListener.accept(status);
        }
        return status;
    }

    public void delete() {
        library.store.remove(key);
    }

    /** Whether the key holds a document of a later version than the text, which must then not replace it. */
    static boolean isNewer(String key, @Nullable String stored, @Nullable String text) {
        return key.startsWith(PREFIX) && versionOf(stored) > versionOf(text);
    }

    static int versionOf(@Nullable String stored) {
        return stored == null ? 0 : Fields.numberIn(stored, '|');
    }
}
