package brassatlas.store.legacy;

import brassatlas.puzzle.Lists;
import brassatlas.store.Packed;
import brassatlas.store.SaveStatus;
import brassatlas.store.Storage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The first release kept a board under {@code save:}, {@code spare:} and {@code moves:}. These keys are renamed. Where
 * there is no room to, this view of storage shows the old key under its new name.
 */
final class OldKeys implements Storage {
    private final Storage storage;

    /** The old key of each text that could not be moved, by its new key. */
    private final Map<String, String> unmoved = new HashMap<>();

    private OldKeys(Storage storage) {
        this.storage = storage;
    }

    static Storage moved(Storage storage) {
        OldKeys view = new OldKeys(storage);
        // Chunks first, so that no line is ever stored ahead of the moves that it refers to.
        for (String prefix : List.of("moves:", "spare:", "save:")) {
            for (String key : storage.keys(prefix)) {
                view.move(key, prefix);
            }
        }
        return view.unmoved.isEmpty() ? storage : view;
    }

    private void move(String old, String prefix) {
        String text = storage.get(old);
        if (text == null) {
            return;
        }
        String name = old.substring(prefix.length());
        String key = (prefix.equals("moves:") ? "log:" : prefix.equals("spare:") ? "copy:" : "board:") + name;
        if (prefix.equals("save:") && get(key) != null && !text.equals(get(key))) {
            // The board has been stored under both keys. The old becomes a spare, to be merged or asked about.
            key = "copy:" + name + ":" + Packed.checkOf(text);
        }
        // After one refusal nothing more is tried, since a later line may refer to the chunk that was refused.
        if (unmoved.isEmpty() && storage.set(key, text) == SaveStatus.SAVED) {
            storage.remove(old);
        } else {
            unmoved.put(key, old);
        }
    }

    @Override
    public @Nullable String get(String key) {
        String text = storage.get(key);
        String old = unmoved.get(key);
        return text == null && old != null ? storage.get(old) : text;
    }

    @Override
    public SaveStatus set(String key, String value) {
        SaveStatus status = storage.set(key, value);
        if (status == SaveStatus.SAVED) {
            removeOld(key);
        }
        return status;
    }

    @Override
    public void remove(String key) {
        removeOld(key);
        storage.remove(key);
    }

    private void removeOld(String key) {
        String old = unmoved.remove(key);
        if (old != null) {
            storage.remove(old);
        }
    }

    @Override
    public List<String> keys(String prefix) {
        Set<String> keys = new HashSet<>(storage.keys(prefix));
        keys.addAll(Lists.where(unmoved.keySet(), key -> key.startsWith(prefix)));
        return new ArrayList<>(keys);
    }

    @Override
    public void askToKeep() {
        storage.askToKeep();
    }

    @Override
    public void whenAtRisk(Runnable callback) {
        storage.whenAtRisk(callback);
    }
}
