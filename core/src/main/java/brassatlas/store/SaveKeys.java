package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The keys of the saves. A board has a <em>head</em>, which lists read; <em>chunks</em> of its journal; and, while it
 * is in play, a <em>spare</em> copy of the head. Chunks and spares are named after their contents, so two tabs never
 * write different text to one of them, and a tab that loses a race for the head still has its spare.
 */
final class SaveKeys {
    static final String HEAD = "board:";
    static final String SPARE = "copy:";
    static final String CHUNK = "log:";

    private final Storage storage;

    SaveKeys(Storage storage) {
        this.storage = storage;
    }

    static String spareKey(String name, String head) {
        return SPARE + name + ":" + head.substring(Math.max(0, head.length() - Packed.CHECK_LENGTH));
    }

    static String nameInKey(String key) {
        int start = key.indexOf(':') + 1;
        return key.substring(start, Math.max(start, key.lastIndexOf(':')));
    }

    /** The head, or a whole spare in place of a head that is damaged. */
    @Nullable
    String head(String name) {
        String head = storage.get(HEAD + name);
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

    List<String> names() {
        return Lists.map(storage.keys(HEAD), key -> key.substring(HEAD.length()));
    }

    List<String> spareKeys(String name) {
        return storage.keys(SPARE + name + ":");
    }

    /** The save without its earlier moves, or null where there is none that can be read. */
    @Nullable
    Save readHead(String name) {
        return readHead(name, head(name));
    }

    @Nullable
    Save readHead(String name, @Nullable String head) {
        try {
            Save save = head == null ? null : SaveText.read(head, SaveText.Journals.TAIL_ONLY);
            return save != null && save.name().equals(name) ? save : null;
        } catch (MalformedException e) {
            return null;
        }
    }

    boolean isFinished(String name) {
        Save head = readHead(name);
        return head != null && head.attempt().isSolved();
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

    /** The chunks that are not stored yet, by key, oldest first. They must be written before a line refers to them. */
    Map<String, String> missingChunks(Save save) {
        List<Journal> missing = new ArrayList<>();
        for (Journal chunk = save.journal().earlier();
                chunk != null && storage.get(chunkKey(save.name(), chunk.fingerprint())) == null;
                chunk = chunk.earlier()) {
            missing.add(0, chunk);
        }
        Map<String, String> chunks = new LinkedHashMap<>();
        for (Journal chunk : missing) {
            chunks.put(chunkKey(save.name(), chunk.fingerprint()), chunk.link() + "|" + chunk.tail());
        }
        return chunks;
    }

    /** Whether there is a save of that name which cannot be opened. It replays the save to find out. */
    boolean isUnreadable(String name) {
        String head = head(name);
        Save save = readHead(name, head);
        Optional<Puzzle> puzzle = save == null ? Optional.empty() : PuzzleCode.parse(save.code());
        return head != null && (puzzle.isEmpty() || verified(name, head, puzzle.get()) == null);
    }

    /** The spares go first, or one could bring the board back. */
    void delete(String name) {
        spareKeys(name).forEach(storage::remove);
        storage.remove(HEAD + name);
        sweep(name);
    }

    /**
     * Removes the chunks of a board that is finished or gone. While it is in play they all stay, even those that
     * nothing refers to: another tab may be about to.
     */
    void sweep(String name) {
        if ((isFinished(name) || storage.get(HEAD + name) == null)
                && spareKeys(name).isEmpty()) {
            chunkKeys(name).forEach(storage::remove);
        }
    }

    List<String> chunkKeys(String name) {
        return storage.keys(CHUNK + name + ":");
    }

    private Journal journal(String name, String lastLink) {
        List<String> chunks = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (String link = lastLink; !link.isEmpty(); ) {
            String stored = storage.get(chunkKey(name, link));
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
        return CHUNK + name + ":" + fingerprint;
    }
}
