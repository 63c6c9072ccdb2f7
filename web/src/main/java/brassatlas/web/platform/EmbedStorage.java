package brassatlas.web.platform;

import brassatlas.store.SaveStatus;
import brassatlas.store.Storage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps embedded boards apart from the player's own, so that no other site's page can touch a record or a streak. */
public final class EmbedStorage implements Storage {
    private static final String PREFIX = "embed:";

    private final Storage whole = new BrowserStorage();

    @Override
    public @Nullable String get(String key) {
        return whole.get(PREFIX + key);
    }

    @Override
    public SaveStatus set(String key, String value) {
        return whole.set(PREFIX + key, value);
    }

    @Override
    public void remove(String key) {
        whole.remove(PREFIX + key);
    }

    @Override
    public List<String> keys(String prefix) {
        List<String> keys = new ArrayList<>();
        whole.keys(PREFIX + prefix).forEach(key -> keys.add(key.substring(PREFIX.length())));
        return keys;
    }

    /** A browser might put the question to someone who only came to read. */
    @Override
    public void askToKeep() {}

    @Override
    public void whenAtRisk(Runnable callback) {}
}
