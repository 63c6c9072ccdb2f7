package brassatlas.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one way to storage. What storage refuses is held in the page's memory, read from there, offered again at each
 * chance, and reported by {@link #status}, whether or not the writer looked at the result.
 */
final class HeldStorage {
    private record Held<T>(T value, SaveStatus why) {}

    final Storage storage;
    final SaveKeys stored;

    /** Boards are held whole, since each must be set against what is stored by the time that there is room. */
    private final Map<String, Held<Save>> boards = new LinkedHashMap<>();

    private final Map<String, Held<String>> texts = new LinkedHashMap<>();

    HeldStorage(Storage storage) {
        this.storage = storage;
        stored = new SaveKeys(storage);
    }

    /** {@code FULL} or {@code DENIED} while anything waits for storage to take it. */
    SaveStatus status() {
        for (Map<String, ? extends Held<?>> kind : List.of(boards, texts)) {
            for (Held<?> held : kind.values()) {
                if (held.why.isRefusal()) {
                    return held.why;
                }
            }
        }
        return SaveStatus.SAVED;
    }

    boolean holdsAnything() {
        return !boards.isEmpty() || status() != SaveStatus.SAVED;
    }

    // Texts

    /** What was last written under the key, whether storage took it or not. */
    @Nullable
    String read(String key) {
        Held<String> held = texts.get(key);
        return held == null ? storage.get(key) : held.value;
    }

    SaveStatus write(String key, String value) {
        SaveStatus status = storage.set(key, value);
        holdUnlessSaved(status, key, value);
        return status;
    }

    void holdUnlessSaved(SaveStatus status, String key, String value) {
        if (status == SaveStatus.SAVED) {
            texts.remove(key);
        } else {
            texts.put(key, new Held<>(value, status));
        }
    }

    boolean holds(String key) {
        return texts.containsKey(key);
    }

    void remove(String key) {
        texts.remove(key);
        storage.remove(key);
    }

    /** The keys in storage and in the page's memory, in order. */
    List<String> keys(String prefix) {
        Set<String> keys = new TreeSet<>(storage.keys(prefix));
        for (String key : texts.keySet()) {
            if (key.startsWith(prefix)) {
                keys.add(key);
            }
        }
        return new ArrayList<>(keys);
    }

    void storeHeldTexts() {
        for (String key : new ArrayList<>(texts.keySet())) {
            Held<String> held = Objects.requireNonNull(texts.get(key));
            String there = Objects.requireNonNullElse(storage.get(key), "");
            if (key.startsWith(Document.PREFIX) && Document.versionOf(there) > Document.versionOf(held.value)) {
                holdUnlessSaved(SaveStatus.NEWER, key, held.value);
            } else if (held.why.isRefusal()) {
                // Another tab may have added to a list in the meantime.
                if (key.equals(Document.PREFIX + KnownTimes.DOCUMENT)) {
                    write(key, DocumentMerge.fastest(held.value, there));
                } else {
                    write(
                            key,
                            key.startsWith(ActivityLog.PREFIX)
                                    ? DocumentMerge.withLinesOf(there, held.value)
                                    : held.value);
                }
            }
        }
    }

    // Boards

    void holdUnlessSaved(SaveStatus status, Save save) {
        if (status == SaveStatus.SAVED) {
            release(save.name());
        } else {
            boards.put(save.name(), new Held<>(save, status));
        }
    }

    void release(String name) {
        boards.remove(name);
    }

    @Nullable
    Save held(String name) {
        Held<Save> held = boards.get(name);
        return held == null ? null : held.value;
    }

    List<Save> heldSaves() {
        List<Save> saves = new ArrayList<>();
        boards.values().forEach(held -> saves.add(held.value));
        return saves;
    }

    /** This page's latest copy of a board, perhaps without its earlier moves. */
    @Nullable
    Save latest(String name) {
        Save held = held(name);
        return held == null ? stored.readHead(name) : held;
    }

    List<String> names() {
        Set<String> names = new TreeSet<>(stored.names());
        names.addAll(boards.keySet());
        return new ArrayList<>(names);
    }

    /** The boards whose heads can be read, newest first, perhaps without their earlier moves. */
    List<Save> saves(Consumer<String> onUnreadable) {
        List<Save> saves = new ArrayList<>();
        for (String name : names()) {
            Save save = latest(name);
            if (save == null || (!save.isListed() && stored.isUnreadable(name))) {
                onUnreadable.accept(name);
            } else if (save.isListed()) {
                saves.add(save);
            }
        }
        saves.sort((a, b) -> Long.compare(b.written(), a.written()));
        return saves;
    }
}
