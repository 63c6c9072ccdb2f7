package brassatlas.store;

import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one way to storage. What storage refuses is held in the page's memory, read from there, offered again at each
 * chance, and reported by {@link #status}, whether or not the writer looked at the result.
 */
final class HeldStorage {
    private record Held<T>(T value, SaveStatus why, Runnable retry) {}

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

    /** Boards come first, and nothing is stored ahead of one that still does not fit. */
    void storeHeld() {
        for (Held<Save> board : List.copyOf(boards.values())) {
            board.retry.run();
            Held<Save> still = boards.get(board.value.name());
            if (still != null && still.why.isRefusal()) {
                return;
            }
        }
        for (Held<String> text : List.copyOf(texts.values())) {
            if (text.why.isRefusal()) {
                text.retry.run();
            }
        }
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
            texts.put(key, new Held<>(value, status, () -> writeAgain(key, value)));
        }
    }

    void remove(String key) {
        texts.remove(key);
        storage.remove(key);
    }

    /** The keys in storage and in the page's memory, in order. */
    List<String> keys(String prefix) {
        Set<String> keys = new HashSet<>(storage.keys(prefix));
        keys.addAll(Lists.where(texts.keySet(), key -> key.startsWith(prefix)));
        return inOrder(keys);
    }

    /** Another tab, perhaps of a newer version, may have written in the meantime. */
    private void writeAgain(String key, String value) {
        String there = storage.get(key);
        if (Document.isNewer(key, there, value)) {
            holdUnlessSaved(SaveStatus.NEWER, key, value);
        } else {
            write(key, there == null ? value : DocumentMerge.merged(key, value, there));
        }
    }

    // Boards

    void holdUnlessSaved(SaveStatus status, Save save, Runnable retry) {
        if (status == SaveStatus.SAVED) {
            release(save.name());
        } else {
            boards.put(save.name(), new Held<>(save, status, retry));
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

    /** This page's latest copy of a board, perhaps without its earlier moves. */
    @Nullable
    Save latest(String name) {
        Save held = held(name);
        return held == null ? stored.readHead(name) : held;
    }

    List<String> names() {
        Set<String> names = new HashSet<>(stored.names());
        names.addAll(boards.keySet());
        return inOrder(names);
    }

    /** A TreeSet would add its code to every first download. */
    private static List<String> inOrder(Set<String> texts) {
        return Lists.sorted(texts, String::compareTo);
    }

    /** The listed boards, newest first, perhaps without their earlier moves. The other names go to {@code onOther}. */
    List<Save> saves(Consumer<String> onOther) {
        List<Save> saves = new ArrayList<>();
        for (String name : names()) {
            Save save = latest(name);
            if (save != null && save.isListed()) {
                saves.add(save);
            } else {
                onOther.accept(name);
            }
        }
        return Save.newestFirst(saves);
    }
}
