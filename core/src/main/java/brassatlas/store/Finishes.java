package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Attempt;
import brassatlas.game.Day;
import brassatlas.game.Finish;
import brassatlas.game.Origin;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The finish that stands for each saved board. Every count and time in the logbook is read from these, and so is what
 * comes next. It reads every save only for a question that the latest finishes cannot answer, and then once.
 */
public final class Finishes {
    /** Boards whose times can be compared. */
    public record Kind(Game game, int size, Level level, boolean beginner) {
        public static Kind of(Puzzle puzzle, Level level) {
            return new Kind(puzzle.game(), puzzle.size(), level, CageSizes.of(puzzle, level) == CageSizes.PAIRS);
        }
    }

    /** One board's finish, on the player's own date. */
    public record Entry(
            Origin origin, String code, Game game, int size, Level level, Finish finish, long wallMillis, Day day) {
        /** There may be thousands of entries, so a code is read only here, and only where it may be a Beginner's. */
        public Kind kind() {
            Optional<Puzzle> puzzle =
                    game == Game.CALCUDOKU && level == Level.EASY ? PuzzleCode.parse(code) : Optional.empty();
            return puzzle.map(read -> Kind.of(read, level)).orElse(new Kind(game, size, level, false));
        }

        /** Reads the code only where nothing else tells the two apart. */
        boolean isOf(Kind kind) {
            return game == kind.game && size == kind.size && level == kind.level && kind().equals(kind);
        }
    }

    private final Library library;
    private @Nullable List<Entry> latest;
    private @Nullable List<Entry> all;

    public Finishes(Library library) {
        this.library = library;
    }

    /** For a screen that has read every save already. */
    public Finishes(Library library, Inventory inventory) {
        this(library);
        all = oldestFirst(inventory.saves());
    }

    /** The last 24 of each game. The board played last comes first. */
    public List<Entry> latest() {
        if (latest == null) {
            List<Save> saves = new ArrayList<>();
            for (Game game : Game.values()) {
                for (String name : library.recents.finished(game)) {
                    Optional.ofNullable(library.store.latest(name)).ifPresent(saves::add);
                }
            }
            latest = entries(Save.newestFirst(saves));
        }
        return latest;
    }

    public List<Entry> latest(Game game) {
        return Lists.where(latest(), entry -> entry.game == game);
    }

    /** Whether this many of a game's finishes are as wanted. */
    public boolean atLeast(int count, Game game, Predicate<Entry> wanted) {
        List<Entry> own = latest(game);
        return Lists.count(own, wanted) >= count
                || (own.size() >= Recents.LENGTH
                        && where(entry -> entry.game == game && wanted.test(entry))
                                        .size()
                                >= count);
    }

    /** Whether the board with this code is finished, other than as a chart or a daily. */
    public boolean has(String code) {
        Save save = library.store.latest(Save.name(Origin.PLAIN, code));
        return save != null && save.finish() != null;
    }

    /** Oldest first. */
    public List<Entry> where(Predicate<Entry> wanted) {
        if (all == null) {
            all = oldestFirst(library.store.saves(unreadable -> {}));
        }
        return Lists.where(all, wanted);
    }

    /** The unassisted times on the other boards of this one's game, size and level, fastest first. */
    public List<Long> otherTimes(Origin origin, Verdict.Proved board) {
        Kind kind = Kind.of(board.puzzle(), board.level());
        String name = Save.name(origin, PuzzleCode.write(board.puzzle()));
        List<Entry> others = where(entry -> !entry.finish.assisted()
                && entry.isOf(kind)
                && !Save.name(entry.origin, entry.code).equals(name));
        return Lists.sorted(Lists.map(others, entry -> entry.finish.millis()), Long::compare);
    }

    public int boards() {
        return where(entry -> true).size();
    }

    public int charts() {
        int finished = 0;
        for (int number = 1; number <= Atlas.CHART_COUNT; number++) {
            finished += library.chart(number).isFinished() ? 1 : 0;
        }
        return finished;
    }

    private List<Entry> oldestFirst(List<Save> saves) {
        return Lists.sorted(entries(saves), (a, b) -> Long.compare(a.wallMillis, b.wallMillis));
    }

    private List<Entry> entries(List<Save> saves) {
        List<Entry> entries = new ArrayList<>();
        for (Save save : saves) {
            Finish finish = save.finish();
            Game game = PuzzleCode.gameOf(save.code()).orElse(null);
            if (finish != null && game != null) {
                long when = finishedAt(save);
                entries.add(new Entry(
                        save.origin(),
                        save.code(),
                        game,
                        (int) Math.sqrt(save.digits().length()),
                        save.level(),
                        finish,
                        when,
                        library.time().dayOf(when)));
            }
        }
        return entries;
    }

    /** Playing a board again moves its save's date, but not its recording's. */
    private long finishedAt(Save save) {
        Optional<Recording> recording = save.attempt().round() == Attempt.FIRST.round()
                ? Optional.empty()
                : library.recordings().find(save.name());
        return recording.map(Recording::save).orElse(save).written();
    }
}
