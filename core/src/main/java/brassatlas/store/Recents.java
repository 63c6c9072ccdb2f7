package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Short lists of the boards played last, so that Home reads a few saves however many there are. They are only an aid:
 * a missing list is made again from the saves.
 */
final class Recents {
    static final int LENGTH = 24;

    private static final String ALL = "recent";

    private final HeldStorage store;
    /** The lists that storage has refused. Nothing is lost with them, so they raise no alarm. */
    private final Map<String, String> unstored = new HashMap<>();

    Recents(HeldStorage store) {
        this.store = store;
    }

    List<String> all() {
        return list(ALL);
    }

    /** The unfinished plain boards of a game. */
    List<String> unfinished(Game game) {
        return list(key(game));
    }

    /** The boards of a game that were finished last. A shorter list than {@link #LENGTH} is all of them. */
    List<String> finished(Game game) {
        return list(finishedKey(game));
    }

    void touch(Save save, Game game) {
        boolean moved = place(ALL, save.name(), save.isListed());
        // A board that was first already has kept its place in its game's list too, unless an attempt ends or begins.
        if (save.origin() instanceof Origin.Plain
                && (moved || save.attempt().isSolved() || save.journal().isEmpty())) {
            place(key(game), save.name(), !save.attempt().isSolved());
        }
        if (save.attempt().isSolved()) {
            place(finishedKey(game), save.name(), true);
        }
    }

    void forget(String name) {
        place(ALL, name, false);
        for (Game game : Game.values()) {
            place(key(game), name, false);
            if (finished(game).contains(name)) {
                // Made shorter, the list would pass for complete.
                unstored.remove(finishedKey(game));
                store.storage.remove(finishedKey(game));
            }
        }
    }

    /** For when many boards have changed. The lists are made again when they are next read. */
    void discard() {
        unstored.clear();
        store.storage.keys(ALL).forEach(store.storage::remove);
    }

    private void rebuild() {
        Map<String, List<String>> lists = new LinkedHashMap<>();
        lists.put(ALL, new ArrayList<>());
        for (Game game : Game.values()) {
            lists.put(key(game), new ArrayList<>());
            lists.put(finishedKey(game), new ArrayList<>());
        }
        for (Save save : store.saves(other -> {})) {
            Objects.requireNonNull(lists.get(ALL)).add(save.name());
            PuzzleCode.gameOf(save.code()).ifPresent(game -> {
                if (save.origin() instanceof Origin.Plain && !save.attempt().isSolved()) {
                    Objects.requireNonNull(lists.get(key(game))).add(save.name());
                }
                if (save.finish() != null) {
                    Objects.requireNonNull(lists.get(finishedKey(game))).add(save.name());
                }
            });
        }
        lists.forEach(this::write);
    }

    /** Returns whether the list changed. */
    private boolean place(String key, String name, boolean listed) {
        List<String> names = list(key);
        if (names.indexOf(name) == (listed ? 0 : -1)) {
            return false;
        }
        names.remove(name);
        if (listed) {
            names.add(0, name);
        }
        write(key, names);
        return true;
    }

    private List<String> list(String key) {
        String stored = store.storage.get(key);
        String text = stored == null ? unstored.get(key) : stored;
        if (text != null) {
            return Fields.split(text, ' ');
        }
        if (store.names().isEmpty()) {
            return new ArrayList<>();
        }
        rebuild();
        return list(key);
    }

    private void write(String key, List<String> names) {
        String text = String.join(" ", names.subList(0, Math.min(LENGTH, names.size())));
        unstored.remove(key);
        if (store.storage.set(key, text) != SaveStatus.SAVED) {
            // After a reload, a missing list is made again, but a stale one would be believed.
            store.storage.remove(key);
            unstored.put(key, text);
        }
    }

    private static String finishedKey(Game game) {
        return key(game) + ":finished";
    }

    private static String key(Game game) {
        return ALL + ":" + game.id();
    }
}
