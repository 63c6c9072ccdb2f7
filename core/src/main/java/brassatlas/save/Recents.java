package brassatlas.save;

import brassatlas.play.Origin;
import brassatlas.puzzle.Game;
import brassatlas.records.Attempt;
import brassatlas.records.Fields;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Short lists of the boards played last, so that Home reads a few saves however many there are. They are only an aid:
 * a missing list is made again from the saves.
 */
final class Recents {
    static final int LENGTH = 24;

    private static final String ALL = "recent";

    private final Library library;

    Recents(Library library) {
        this.library = library;
    }

    List<String> all() {
        return list(ALL);
    }

    /** The unfinished plain boards of a game. */
    List<String> unfinished(Game game) {
        return list(key(game));
    }

    void touch(Save save, Game game) {
        place(ALL, save.name(), save.attempt().phase() != Attempt.Phase.WAITING);
        if (save.origin() instanceof Origin.Plain) {
            place(key(game), save.name(), !save.attempt().isSolved());
        }
    }

    void forget(String name) {
        place(ALL, name, false);
        for (Game game : Game.values()) {
            place(key(game), name, false);
        }
    }

    void rebuild() {
        List<Summary> summaries = library.all();
        write(ALL, names(summaries, null));
        for (Game game : Game.values()) {
            write(key(game), names(summaries, game));
        }
    }

    private static List<String> names(List<Summary> summaries, @Nullable Game unfinishedOf) {
        List<String> names = new ArrayList<>();
        for (Summary summary : summaries) {
            if (unfinishedOf == null || summary.isUnfinishedPlain(unfinishedOf)) {
                names.add(summary.name());
            }
        }
        return names;
    }

    private void place(String key, String name, boolean listed) {
        List<String> names = list(key);
        if (names.indexOf(name) != (listed ? 0 : -1) || library.isOnlyHeld(key)) {
            names.remove(name);
            if (listed) {
                names.add(0, name);
            }
            write(key, names);
        }
    }

    private List<String> list(String key) {
        String text = library.read(key);
        if (text != null) {
            return Fields.split(text, ' ');
        }
        if (library.all().isEmpty()) {
            return new ArrayList<>();
        }
        rebuild();
        return list(key);
    }

    private void write(String key, List<String> names) {
        library.write(key, String.join(" ", names.subList(0, Math.min(LENGTH, names.size()))));
    }

    private static String key(Game game) {
        return ALL + ":" + game.id();
    }
}
