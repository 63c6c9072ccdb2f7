package brassatlas.save;

import brassatlas.records.Fields;
import brassatlas.records.MalformedException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A small named text with a version, such as the settings. Backups include every document. */
public final class Document {
    static final String PREFIX = "document:";

    private final Storage storage;
    private final String key;
    private final int version;
    private @Nullable String unsaved;

    Document(Storage storage, String name, int version) {
        this.storage = storage;
        this.key = PREFIX + name;
        this.version = version;
    }

    /** Empty where nothing is stored, or something of another version. */
    public Optional<String> read() {
        if (unsaved != null) {
            return Optional.of(unsaved);
        }
        String stored = storage.get(key);
        String start = version + "|";
        return stored != null && stored.startsWith(start)
                ? Optional.of(stored.substring(start.length()))
                : Optional.empty();
    }

    /** A newer version's document is left untouched. What cannot be stored is remembered until the page closes. */
    public SaveStatus write(String text) {
        SaveStatus status = storedVersion() > version ? SaveStatus.NEWER : storage.set(key, version + "|" + text);
        unsaved = status == SaveStatus.SAVED ? null : text;
        return status;
    }

    public void delete() {
        unsaved = null;
        storage.remove(key);
    }

    private int storedVersion() {
        String stored = storage.get(key);
        try {
            return stored == null ? 0 : new Fields(stored, '|').number();
        } catch (MalformedException e) {
            return 0;
        }
    }
}
