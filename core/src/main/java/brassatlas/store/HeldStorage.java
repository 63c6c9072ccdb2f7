package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Storage, together with the page's memory, which holds what storage refuses until storage takes it. */
final class HeldStorage {
    final Storage storage;
    final SaveKeys stored;
    /** The boards that could not be stored. */
    final SaveKeys held;

    final Storage memory;

    HeldStorage(Storage storage) {
        this.storage = storage;
        memory = storage.pageMemory();
        stored = new SaveKeys(storage);
        held = new SaveKeys(memory);
    }

    List<String> names() {
        Set<String> names = new TreeSet<>(stored.names());
        names.addAll(held.names());
        return new ArrayList<>(names);
    }

    /** The boards that only the page's memory holds, without their earlier moves. */
    List<Save> heldSaves() {
        List<Save> saves = new ArrayList<>();
        for (String key : memory.keys(SaveKeys.HEAD)) {
            Optional.ofNullable(held.glance(key.substring(SaveKeys.HEAD.length())))
                    .ifPresent(saves::add);
        }
        return saves;
    }

    /** Offers storage again all that is held but the boards, which must first be set against what is stored. */
    void storeHeldTexts() {
        for (String key : memory.keys("")) {
            String text = memory.get(key);
            boolean ofBoard = key.startsWith(SaveKeys.HEAD) || key.startsWith(SaveKeys.CHUNKS.get(0));
            boolean outdated =
                    key.startsWith(Document.PREFIX) && Document.versionOf(storage.get(key)) > Document.versionOf(text);
            if (text != null && !ofBoard && !outdated && !key.equals(Recordings.LATEST)) {
                write(key, text);
            }
        }
    }

    /** The boards whose heads can be read, newest first, without their earlier moves. */
    List<Save> saves(Consumer<String> onUnreadable) {
        List<Save> saves = new ArrayList<>();
        Set<String> heldNames = new HashSet<>(held.names());
        for (String name : names()) {
            Save save = (heldNames.contains(name) ? held : stored).glance(name);
            if (save == null || (!save.isListed() && isUnreadable(name))) {
                onUnreadable.accept(name);
            } else if (save.isListed()) {
                saves.add(save);
            }
        }
        saves.sort((a, b) -> Long.compare(b.written(), a.written()));
        return saves;
    }

    /** The keys in storage and in the page's memory, in order. */
    List<String> keys(String prefix) {
        List<String> keys = storage.keys(prefix);
        List<String> inMemory = memory.keys(prefix);
        keys.removeAll(inMemory);
        keys.addAll(inMemory);
        keys.sort(null);
        return keys;
    }

    /** What was last written under the key, whether storage took it or not. */
    @Nullable
    String read(String key) {
        String value = memory.get(key);
        return value == null ? storage.get(key) : value;
    }

    SaveStatus write(String key, String value) {
        SaveStatus status = storage.set(key, value);
        if (status == SaveStatus.SAVED) {
            memory.remove(key);
        } else {
            hold(key, value);
        }
        return status;
    }

    /** Keeps a value only until the page closes. */
    void hold(String key, String value) {
        memory.set(key, value);
    }

    boolean isOnlyHeld(String key) {
        return memory.get(key) != null;
    }

    void remove(String key) {
        memory.remove(key);
        storage.remove(key);
    }

    /** Holds a save that storage has refused, or lets go of one that it has now taken. */
    void holdUnless(SaveStatus status, Save save) {
        if (status != SaveStatus.SAVED) {
            held.write(save, SaveKeys.HEAD + save.name(), SaveText.head(save));
        } else if (held.has(save.name())) {
            held.delete(save.name());
        }
    }

    /** The keys that have this page's latest copy of a board. */
    SaveKeys latestOf(String name) {
        return held.has(name) ? held : stored;
    }

    @Nullable
    Save glance(String name) {
        return latestOf(name).glance(name);
    }

    /** A board's lines in a file: its latest copy, and a stored one that cannot be read. */
    List<String> lines(String name) {
        List<String> lines = latestOf(name).lines(name);
        if (held.has(name) && isUnreadable(name)) {
            lines.addAll(stored.lines(name));
        }
        return lines;
    }

    /** Whether storage has a save of that name which cannot be opened. It replays the save to find out. */
    boolean isUnreadable(String name) {
        String head = stored.head(name);
        Save save = stored.glance(name);
        Optional<Puzzle> puzzle = save == null ? Optional.empty() : PuzzleCode.parse(save.code());
        return head != null && (puzzle.isEmpty() || stored.verified(name, head, puzzle.get()) == null);
    }
}
