package brassatlas.web.platform;

import brassatlas.store.SaveStatus;
import brassatlas.store.Storage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps embedded boards apart from the player's own, so that no other site's page can touch a record or a streak. */
public final class EmbedStorage implements Storage {
    private static final String PREFIX = "embed:";

    private final Storage whole;

    private EmbedStorage(Storage whole) {
        this.whole = whole;
    }

    /** Browsers often deny a frame storage, which a reader cannot mend. The board then lasts as long as the page. */
    public static Storage open() {
        Storage browser = new BrowserStorage();
        boolean allowed = browser.set(PREFIX, "") == SaveStatus.SAVED;
        browser.remove(PREFIX);
        return new EmbedStorage(allowed ? browser : browser.pageMemory());
    }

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

    @Override
    public Storage pageMemory() {
        return whole.pageMemory();
    }

    /** A browser might put the question to someone who only came to read. */
    @Override
    public void askToKeep() {}

    @Override
    public void whenAtRisk(Runnable callback) {}
}
