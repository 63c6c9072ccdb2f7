package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The keys of the saves. A board has a <em>head</em>, which lists read; <em>chunks</em> of its journal; and, while it
 * is in play, a <em>spare</em> copy of the head. Chunks and spares are named after their contents, so two tabs never
 * write different text to one of them, and a tab that loses a race for the head still has its spare.
 *
 * <p>The first release stops saving at a head that it cannot read, so it is left its own keys, and a tab that still runs
 * it saves on. They are only read here: its head serves until the board has a new one, and is then one more spare.
 */
final class SaveKeys {
    static final String HEAD = "board:";
    static final String OLD_HEAD = "save:";
    static final List<String> SPARES = List.of("copy:", "spare:");
    static final List<String> CHUNKS = List.of("log:", "moves:");
    /** After this long every tab has seen a write, and no race for the head can still be open. */
    private static final int SETTLED_MILLIS = 5_000;

    private final Storage storage;

    SaveKeys(Storage storage) {
        this.storage = storage;
    }

    static String spareKey(String name, String head) {
        return SPARES.get(0) + name + ":" + head.substring(Math.max(0, head.length() - Packed.CHECK_LENGTH));
    }

    private static String nameInKey(String key) {
        int start = key.indexOf(':') + 1;
        return key.substring(start, Math.max(start, key.lastIndexOf(':')));
    }

    /** The head, or a whole spare in place of a head that is damaged. */
    @Nullable
    String head(String name) {
        String head = storage.get(HEAD + name);
        head = head == null ? storage.get(OLD_HEAD + name) : head;
        if (head != null && !Packed.isChecked(head) && SaveText.fault(head) == SaveStatus.DAMAGED) {
            for (String key : spareKeys(name)) {
                String spare = storage.get(key);
                if (spare != null && Packed.isChecked(spare)) {
                    return spare;
                }
            }
        }
        return head;
    }

    String headKey(String name) {
        return (storage.get(HEAD + name) == null ? OLD_HEAD : HEAD) + name;
    }

    /** Changes whenever a tab of any version writes the board's head, and is empty where there is none. */
    String stamp(String name) {
        return Objects.requireNonNullElse(storage.get(HEAD + name), "")
                + Objects.requireNonNullElse(storage.get(OLD_HEAD + name), "");
    }

    boolean has(String name) {
        return storage.get(HEAD + name) != null || storage.get(OLD_HEAD + name) != null;
    }

    /** The boards that have a head. One with a head of each version comes twice. */
    List<String> names() {
        List<String> names = keys(List.of(HEAD, OLD_HEAD), "");
        names.replaceAll(key -> key.substring(key.indexOf(':') + 1));
        return names;
    }

    List<String> spareKeys(String name) {
        List<String> keys = keys(SPARES, name + ":");
        if (storage.get(HEAD + name) != null && storage.get(OLD_HEAD + name) != null) {
            keys.add(OLD_HEAD + name);
        }
        return keys;
    }

    /** The boards that may have a copy besides their head. */
    List<String> namesWithSpares() {
        List<String> names = new ArrayList<>();
        for (String key : keys(SPARES, "")) {
            names.add(nameInKey(key));
        }
        for (String key : storage.keys(OLD_HEAD)) {
            String name = key.substring(OLD_HEAD.length());
            if (storage.get(HEAD + name) != null) {
                names.add(name);
            }
        }
        return new ArrayList<>(new TreeSet<>(names));
    }

    /** The save without its earlier moves, or null where there is none that can be read. */
    @Nullable
    Save glance(String name) {
        return glance(name, head(name));
    }

    /** The same of the head that a tab of the first release wrote. */
    @Nullable
    Save glanceAtOld(String name) {
        return glance(name, storage.get(OLD_HEAD + name));
    }

    private @Nullable Save glance(String name, @Nullable String head) {
        try {
            Save save = head == null ? null : SaveText.read(head, SaveText.Journals.TAIL_ONLY);
            return save != null && save.name().equals(name) ? save : null;
        } catch (MalformedException e) {
            return null;
        }
    }

    /** A head or spare with its whole journal. Throws {@link MalformedException}. */
    Save read(String name, String head) {
        Save save = SaveText.read(head, (link, tail) -> journal(name, link).append(tail));
        MalformedException.unless(save.name().equals(name));
        return save;
    }

    /** A head or spare that replays on the puzzle, or else null. */
    @Nullable
    Save verified(String name, String line, Puzzle puzzle) {
        try {
            Save save = read(name, line);
            save.board(puzzle);
            return save.code().equals(PuzzleCode.write(puzzle)) ? save : null;
        } catch (MalformedException e) {
            return null;
        }
    }

    /** Removes the spares that hold no more than a copy which has been continued or given up. */
    void dropSparesWithin(Save copy) {
        for (String key : spareKeys(copy.name())) {
            Save spare = verified(copy.name(), String.valueOf(storage.get(key)), copy.puzzle());
            if (spare != null && Copies.continues(copy, spare)) {
                storage.remove(key);
            }
        }
        sweep(copy.name());
    }

    /** Writes the chunks that are not there yet, oldest first, and then the line that refers to them. */
    SaveStatus write(Save save, String key, String head) {
        List<Journal> missing = new ArrayList<>();
        Journal chunk = save.attempt().isSolved() ? null : save.journal().earlier();
        for (;
                chunk != null && storage.get(chunkKey(save.name(), chunk.fingerprint())) == null;
                chunk = chunk.earlier()) {
            missing.add(0, chunk);
        }
        for (Journal next : missing) {
            SaveStatus status = storage.set(chunkKey(save.name(), next.fingerprint()), next.link() + "|" + next.tail());
            if (status != SaveStatus.SAVED) {
                return status;
            }
        }
        return storage.set(key, head);
    }

    /** The save as a file holds it; or, where it cannot be read, as it is stored. */
    List<String> lines(String name) {
        String head = Objects.requireNonNullElse(head(name), "");
        List<String> lines = new ArrayList<>();
        try {
            lines.add(ProgressFile.SAVE + SaveText.whole(read(name, head)));
        } catch (MalformedException e) {
            lines.add(ProgressFile.SAVE + head);
            chunkKeys(name).forEach(key -> lines.add(key + " " + storage.get(key)));
        }
        return lines;
    }

    void delete(String name) {
        storage.remove(HEAD + name);
        storage.remove(OLD_HEAD + name);
        for (String key : spareKeys(name)) {
            storage.remove(key);
        }
        sweep(name);
    }

    /** Removes the spares that only repeat a settled head. This is when a finished board shrinks to one line. */
    void tidy(long now) {
        for (String key : keys(SPARES, "")) {
            String name = nameInKey(key);
            Save save = glance(name);
            if (save != null
                    && Math.abs(now - save.written()) > SETTLED_MILLIS
                    && Objects.equals(storage.get(key), storage.get(headKey(name)))) {
                storage.remove(key);
                sweep(name);
            }
        }
    }

    /**
     * Removes the chunks of a board that is finished or gone. While it is in play they all stay, even those that
     * nothing refers to: another tab may be about to.
     */
    private void sweep(String name) {
        Save save = glance(name);
        if ((save == null ? !has(name) : save.attempt().isSolved())
                && spareKeys(name).isEmpty()) {
            for (String key : chunkKeys(name)) {
                storage.remove(key);
            }
        }
    }

    private List<String> chunkKeys(String name) {
        return keys(CHUNKS, name + ":");
    }

    private List<String> keys(List<String> kinds, String start) {
        List<String> keys = new ArrayList<>();
        for (String kind : kinds) {
            keys.addAll(storage.keys(kind + start));
        }
        return keys;
    }

    private Journal journal(String name, String lastLink) {
        List<String> chunks = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (String link = lastLink; !link.isEmpty(); ) {
            String stored = storage.get(chunkKey(name, link));
            stored = stored == null ? storage.get(CHUNKS.get(1) + name + ":" + link) : stored;
            if (stored == null || !seen.add(link)) {
                throw new MalformedException();
            }
            Fields fields = new Fields(stored, '|');
            link = fields.text();
            chunks.add(0, fields.rest());
        }
        Journal journal = Journal.EMPTY.append(String.join("", chunks));
        MalformedException.unless(lastLink.isEmpty() || journal.fingerprint().equals(lastLink));
        return journal;
    }

    private static String chunkKey(String name, String fingerprint) {
        return CHUNKS.get(0) + name + ":" + fingerprint;
    }
}
