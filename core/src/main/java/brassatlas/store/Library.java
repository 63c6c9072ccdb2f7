package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Attempt;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Finish;
import brassatlas.game.Origin;
import brassatlas.game.Time;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Everything that is kept in this browser. Any number of libraries may share one storage. */
public final class Library {
    static final String LAST_BACKUP = "last-backup";

    private static final int BOARDS_WORTH_A_BACKUP = 5;
    private static final int DAYS_BETWEEN_BACKUPS = 30;

    /** After this long every tab has seen a write, and no race for the head can still be open. */
    private static final int SETTLED_MILLIS = 5_000;

    final HeldStorage store;
    final Recents recents;

    private final Time time;

    private final KnownTimes knownTimes;
    private final ActivityLog activity;
    private final Recordings recordings;
    Consumer<SaveStatus> refusalListener = status -> {};
    private boolean askedToKeep;

    public Library(Storage storage, Time time) {
        store = new HeldStorage(storage);
        recents = new Recents(store);
        recordings = new Recordings(store);
        this.time = time;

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

    public Recordings recordings() {
        return recordings;
    }

    public OwnClaims claims() {
        return new OwnClaims(this);
    }

    /** {@code FULL} or {@code DENIED} while anything at all is held that storage has refused. */
    public SaveStatus status() {
        return store.status();
    }

    /** Whether a reload would lose something that is only in the page's memory. */
    public boolean holdsAnything() {
        return store.holdsAnything();
    }

    /** Hears of the first document to be refused. Boards have a notice of their own. */
    public void onRefusal(Consumer<SaveStatus> listener) {
        refusalListener = listener;
    }

    /** Offers storage again whatever it has refused, and returns the {@link #status}. It is cheap where nothing is held. */
    public SaveStatus storeHeld() {
        for (Save held : store.heldSaves()) {
            SaveSlot slot = slot(held.origin(), held.puzzle());
            if (slot.amend(Objects.requireNonNull(slot.load())).isRefusal()) {
                return status();
            }
        }
        store.storeHeldTexts();
        return status();
    }

    /** Undoes an import, and completes a finish, that the end of an earlier page cut short. */
    public void recover() {
        UndoLog.recover(this);
        for (String key : store.storage.keys(SaveKeys.SPARE)) {
            Save spare = store.stored.readHead(SaveKeys.nameInKey(key), store.storage.get(key));
            if (spare != null && spare.attempt().isSolved()) {
                PuzzleCode.parse(spare.code())
                        .ifPresent(puzzle -> slot(spare.origin(), puzzle).load());
            }
        }
    }

    /** Removes the spares that add nothing to a settled head. This is when a finished board shrinks to one line. */
    public void tidy() {
        for (String key : store.storage.keys(SaveKeys.SPARE)) {
            String name = SaveKeys.nameInKey(key);
            String line = String.valueOf(store.storage.get(key));
            String head = store.storage.get(SaveKeys.HEAD + name);
            Save spare = store.stored.readHead(name, line);
            if (spare != null
                    && Math.abs(time.wallMillis() - spare.written()) > SETTLED_MILLIS
                    && (line.equals(head)
                            || (spare.attempt().isSolved()
                                    && SaveText.head(spare).equals(head)
                                    && !awaitsRecording(name, line)))) {
                store.storage.remove(key);
                store.stored.sweep(name);
            }
        }
    }

    private boolean awaitsRecording(String name, String spare) {
        try {
            return recordings.lacks(store.stored.read(name, spare));
        } catch (MalformedException e) {
            return false;
        }
    }

    /** The document of that name, which is made of lower-case letters, digits and hyphens. */
    public Document document(String name, int version) {
        return new Document(this, name, version);
    }

    /** The names of the documents that start so. */
    public List<String> documentNames(String prefix) {
        List<String> names = new ArrayList<>(store.keys(Document.PREFIX + prefix));
        names.replaceAll(key -> key.substring(Document.PREFIX.length()));
        return names;
    }

    public SaveSlot slot(Origin origin, Puzzle puzzle) {
        return new SaveSlot(this, origin, puzzle);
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
            if (summary.isPresent() && !summary.get().finished()) {
                return summary;
            }
        }
        return Optional.empty();
    }

    public Progress chart(int number) {
        return progress(new Origin.Chart(number));
    }

    public Progress plain(Puzzle puzzle) {
        Save save = store.latest(Save.name(Origin.PLAIN, PuzzleCode.write(puzzle)));
        return save == null ? Progress.NONE : Progress.of(save, time.wallMillis());
    }

    public Progress daily(DailySeries series, Day day) {
        return progress(new Origin.Daily(series, day));
    }

    /** The unassisted times on the other boards of this one's game, size and level, fastest first. */
    public List<Long> otherTimes(Origin origin, Puzzle puzzle, Level level) {
        String name = Save.name(origin, PuzzleCode.write(puzzle));
        List<Long> times = new ArrayList<>();
        for (Save save : store.saves(unreadable -> {})) {
            Finish finish = save.finish();
            boolean alike = save.level() == level
                    && save.digits().length() == puzzle.cellCount()
                    && !save.name().equals(name);
            if (alike
                    && finish != null
                    && !finish.assisted()
                    && PuzzleCode.gameOf(save.code()).orElse(null) == puzzle.game()) {
                times.add(finish.millis());
            }
        }
        times.sort(null);
        return times;
    }

    /** A save as a file. One that cannot be read goes as it is stored, so that it may yet be mended. */
    public TextFile download(String name) {
        return ProgressFile.ofLines(name, lines(name));
    }

    /** A board as it stands in play, stored or not, as a file. */
    public TextFile download(Save save) {
        List<String> lines = new ArrayList<>(List.of(ProgressFile.SAVE + SaveText.whole(save)));
        lines.addAll(recordings.lines(save.name()));
        return ProgressFile.ofLines(save.name(), lines);
    }

    public void delete(String name) {
        store.release(name);
        store.stored.delete(name);
        recordings.delete(name);
        recents.forget(name);
    }

    /** Asks the browser, once a visit, to keep this storage. */
    public void askToKeep() {
        if (!askedToKeep) {
            askedToKeep = true;
            store.storage.askToKeep();
        }
    }

    /** Calls back, perhaps later, if there is progress that the browser may wipe and no recent backup holds. */
    public void whenBackupIsDue(Runnable callback) {
        Optional<Day> last = document(LAST_BACKUP, 1).read().flatMap(Day::parse);
        boolean recent =
                last.isPresent() && time.today().epochDay() - last.get().epochDay() < DAYS_BETWEEN_BACKUPS;
        if (!recent && recents.all().size() >= BOARDS_WORTH_A_BACKUP) {
            store.storage.whenAtRisk(callback);
        }
    }

    List<String> lines(String name) {
        Save held = store.held(name);
        List<String> lines = new ArrayList<>();
        if (held != null) {
            lines.add(ProgressFile.SAVE + SaveText.whole(held));
        }
        if (held == null || store.stored.isUnreadable(name)) {
            lines.addAll(store.stored.lines(name));
        }
        lines.addAll(recordings.lines(name));
        return lines;
    }

    Optional<Summary> summary(String name) {
        Save save = store.latest(name);
        if (save == null || !save.isListed()) {
            return Optional.empty();
        }
        try {
            Puzzle puzzle = save.puzzle();
            Attempt attempt = save.attemptAt(time.wallMillis());
            Finish finish = save.finish();
            // With no attempt under way, the board is listed by the finish that stands, whose replay is the one kept.
            boolean onlyFinish = finish != null && (attempt.isSolved() || attempt.phase() == Attempt.Phase.WAITING);
            return Optional.of(new Summary(
                    name,
                    save.origin(),
                    puzzle,
                    save.level(),
                    save.grid(puzzle),
                    finish != null && onlyFinish ? finish.millis() : attempt.millis(),
                    attempt.isSolved() || onlyFinish,
                    save.written(),
                    Optional.of(save.set()).filter(set -> !set.isEmpty())));
        } catch (MalformedException e) {
            return Optional.empty();
        }
    }

    private Progress progress(Origin origin) {
        Save save = store.latest(origin.id());

        return save == null ? Progress.NONE : Progress.of(save, time.wallMillis());
    }
}
