package brassatlas.save;

import brassatlas.calendar.Day;
import brassatlas.play.Origin;
import brassatlas.play.Time;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;
import brassatlas.records.Attempt;
import brassatlas.records.MalformedException;
import brassatlas.records.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Everything that is kept in this browser. Any number of libraries may share one storage. */
public final class Library {
    static final String LAST_BACKUP = "last-backup";

    private static final int BOARDS_WORTH_A_BACKUP = 5;
    private static final int DAYS_BETWEEN_BACKUPS = 30;

    final Storage storage;
    final Shelf shelf;
    final Recents recents = new Recents(this);
    /** The boards that could not be stored. */
    final Shelf unsaved;

    private final Time time;
    private final Storage memory;
    private final KnownTimes knownTimes;
    private final ActivityLog activity;
    private boolean askedToKeep;

    public Library(Storage storage, Time time) {
        this.storage = storage;
        this.time = time;
        memory = storage.pageMemory();
        shelf = new Shelf(storage);
        unsaved = new Shelf(memory);
        knownTimes = new KnownTimes(this);
        activity = new ActivityLog(this);
    }

    public Time time() {
        return time;
    }

    public KnownTimes knownTimes() {
        return knownTimes;
    }

    public ActivityLog activity() {
        return activity;
    }

    /** The document of that name, which is made of lower-case letters and hyphens. */
    public Document document(String name, int version) {
        return new Document(this, name, version);
    }

    public Slot slot(Origin origin, Puzzle puzzle) {
        return new Slot(this, origin, puzzle);
    }

    /** The boards played last, newest first: at most {@code count}, and at most 24. */
    public List<Summary> newest(int count) {
        List<Summary> summaries = new ArrayList<>();
        for (String name : recents.all()) {
            if (summaries.size() < count) {
                summary(name).ifPresent(summaries::add);
            }
        }
        return summaries;
    }

    public Optional<Summary> newestUnfinished(Game game) {
        for (String name : recents.unfinished(game)) {
            Optional<Summary> summary = summary(name);
            if (summary.isPresent() && summary.get().isUnfinishedPlain(game)) {
                return summary;
            }
        }
        return Optional.empty();
    }

    public Progress chart(int number) {
        return progress(new Origin.Chart(number));
    }

    public Progress daily(Game game, Day day) {
        return progress(new Origin.Daily(game, day));
    }

    /** A save as a file. One that cannot be read goes as it is stored, so that it may yet be mended. */
    public TextFile download(String name) {
        return ProgressFile.ofLines(name, lines(name));
    }

    public void delete(String name) {
        unsaved.delete(name);
        shelf.delete(name);
        recents.forget(name);
    }

    /** Asks the browser, once a visit, to keep this storage. */
    public void askToKeep() {
        if (!askedToKeep) {
            askedToKeep = true;
            storage.askToKeep();
        }
    }

    /** Calls back, perhaps later, if there is progress that the browser may wipe and no recent backup holds. */
    public void whenBackupIsDue(Runnable callback) {
        Optional<Day> last = document(LAST_BACKUP, 1).read().flatMap(Day::parse);
        boolean recent =
                last.isPresent() && time.today().epochDay() - last.get().epochDay() < DAYS_BETWEEN_BACKUPS;
        if (!recent && recents.all().size() >= BOARDS_WORTH_A_BACKUP) {
            storage.whenAtRisk(callback);
        }
    }

    /** Every save that can be read, newest first. */
    List<Summary> all() {
        List<Summary> summaries = new ArrayList<>();
        for (String name : names()) {
            summary(name).ifPresent(summaries::add);
        }
        summaries.sort((a, b) -> Long.compare(b.played(), a.played()));
        return summaries;
    }

    List<String> names() {
        List<String> names = new ArrayList<>();
        for (String key : keys(Shelf.HEAD)) {
            names.add(key.substring(Shelf.HEAD.length()));
        }
        return names;
    }

    /** The keys in storage and in the page's memory, in order. */
    List<String> keys(String prefix) {
        List<String> keys = storage.keys(prefix);
        List<String> held = memory.keys(prefix);
        keys.removeAll(held);
        keys.addAll(held);
        keys.sort(null);
        return keys;
    }

    /** What was last written under the key, whether storage took it or not. */
    @Nullable
    String read(String key) {
        String held = memory.get(key);
        return held == null ? storage.get(key) : held;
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
            unsaved.write(save, Shelf.HEAD + save.name(), SaveText.head(save));
        } else if (unsaved.has(save.name())) {
            unsaved.delete(save.name());
        }
    }

    /** The shelf that has this page's latest copy of a board. */
    Shelf shelfOf(String name) {
        return unsaved.has(name) ? unsaved : shelf;
    }

    /** A save's lines in a file. */
    List<String> lines(String name) {
        Shelf holder = shelfOf(name);
        String head = Objects.requireNonNullElse(holder.head(name), "");
        try {
            return List.of(ProgressFile.SAVE + SaveText.whole(holder.read(name, head)));
        } catch (MalformedException e) {
            List<String> lines = new ArrayList<>(List.of(ProgressFile.SAVE + head));
            for (String key : shelf.chunkKeys(name)) {
                lines.add(key + " " + storage.get(key));
            }
            return lines;
        }
    }

    Optional<Summary> summary(String name) {
        Save save = glance(name);
        if (save == null || save.attempt().phase() == Attempt.Phase.WAITING) {
            return Optional.empty();
        }
        try {
            Puzzle puzzle = save.puzzle();
            Attempt attempt = save.attemptAt(time.wallMillis());
            return Optional.of(new Summary(
                    name,
                    save.origin(),
                    puzzle,
                    save.level(),
                    save.grid(puzzle),
                    attempt.millis(),
                    attempt.isSolved(),
                    save.written()));
        } catch (MalformedException e) {
            return Optional.empty();
        }
    }

    @Nullable
    Save glance(String name) {
        return shelfOf(name).glance(name);
    }

    private Progress progress(Origin origin) {
        Save save = glance(origin.id());
        return save == null ? Progress.NONE : Progress.of(save, time.wallMillis());
    }
}
