package brassatlas.store;

import brassatlas.game.Attempt;
import brassatlas.game.Day;
import brassatlas.game.Finish;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;

/** The finish that stands for each saved board. Every count and time in the logbook is read from these. */
public final class Finishes {
    /** Boards whose times can be compared. */
    public record Kind(Game game, int size, Level level) {}

    /** One board's finish, on the player's own date. */
    public record Entry(Origin origin, Kind kind, Finish finish, long wallMillis, Day day) {}

    /** Oldest first. */
    private final List<Entry> entries = new ArrayList<>();

    /** {@code dayAt} gives the player's date at a reading of the wall clock. */
    public Finishes(Library library, Inventory inventory, LongFunction<Day> dayAt) {
        for (Save save : inventory.saves()) {
            Solve.of(save).ifPresent(solve -> {
                Kind kind = new Kind(solve.game(), solve.size(), solve.level());
                long when = finishedAt(library, save);
                entries.add(new Entry(solve.origin(), kind, solve.finish(), when, dayAt.apply(when)));
            });
        }
        entries.sort((a, b) -> Long.compare(a.wallMillis, b.wallMillis));
    }

    /** Oldest first. */
    public List<Entry> where(Predicate<Entry> wanted) {
        List<Entry> found = new ArrayList<>(entries);
        found.removeIf(entry -> !wanted.test(entry));
        return found;
    }

    public int boards() {
        return entries.size();
    }

    public int charts() {
        return where(entry -> entry.origin instanceof Origin.Chart).size();
    }

    /** Playing a board again moves its save's date, but not its recording's. */
    private static long finishedAt(Library library, Save save) {
        Optional<Recording> recording = save.attempt().round() == Attempt.FIRST.round()
                ? Optional.empty()
                : library.recordings().find(save.name());
        return recording.map(Recording::save).orElse(save).written();
    }
}
