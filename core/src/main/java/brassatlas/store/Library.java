package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Origin;
import brassatlas.game.Time;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Everything that is kept in this browser. Any number of libraries may share one storage. */
public final class Library {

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
        store.storeHeld();
        return status();
    }

    /** A held board brings its own way of being stored, so that Home's download needs none of the rules of play. */
    void holdUnlessSaved(SaveStatus status, Save save) {
        store.holdUnlessSaved(status, save, () -> {
            SaveSlot slot = slot(save.origin(), save.puzzle());
            slot.amend(Objects.requireNonNull(slot.load()));
        });
    }

    /** Whether the end of an earlier page has cut an import or a finish short. */
    public boolean needsRecovery() {
        return UndoLog.isLeftIn(store.storage) || !partlyStoredFinishes().isEmpty();
    }

    /** Undoes such an import, and completes such a finish. */
    public void recover() {
        UndoLog.recover(this);
        for (Save finish : partlyStoredFinishes()) {
            PuzzleCode.parse(finish.code())
                    .ifPresent(puzzle -> slot(finish.origin(), puzzle).load());
        }
    }

    /** A finish is stored as a spare, then as a head, and last as a recording. */
    private List<Save> partlyStoredFinishes() {
        List<Save> finishes = new ArrayList<>();
        for (String key : store.storage.keys(SaveKeys.SPARE)) {
            String name = SaveKeys.nameInKey(key);
            Save spare = store.stored.readHead(name, store.storage.get(key));
            if (spare != null
                    && spare.attempt().isSolved()
                    && !(store.stored.isFinished(name) && recordings.has(name))) {
                finishes.add(spare);
            }
        }
        return finishes;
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
        return MalformedException.orEmpty(() -> recordings.lacks(store.stored.read(name, spare)))
                .orElse(false);
    }

    /** The document of that name, which is made of lower-case letters, digits and hyphens. */
    public Document document(String name, int version) {
        return new Document(this, name, version);
    }

    /** The names of the documents that start so. */
    public List<String> documentNames(String prefix) {
        return Lists.map(store.keys(Document.PREFIX + prefix), key -> key.substring(Document.PREFIX.length()));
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
        return progress(new Origin.Chart(number).id());
    }

    /** This chart or the next that is unfinished, going round; this one where all are finished. */
    public int unfinishedChartFrom(int number) {
        for (int ahead = 0; ahead < Atlas.CHART_COUNT; ahead++) {
            int next = (number - 1 + ahead) % Atlas.CHART_COUNT + 1;
            if (!chart(next).isFinished()) {
                return next;
            }
        }
        return number;
    }

    public Progress plain(Puzzle puzzle) {
        return progress(Save.name(Origin.PLAIN, PuzzleCode.write(puzzle)));
    }

    public Progress daily(DailySeries series, Day day) {
        return progress(new Origin.Daily(series, day).id());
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

    /** Calls back, perhaps later, unless the browser has agreed to keep this storage. */
    public void whenAtRisk(Runnable callback) {
        store.storage.whenAtRisk(callback);
    }

    Optional<Summary> summary(String name) {
        Save save = store.latest(name);
        return save == null || !save.isListed()
                ? Optional.empty()
                : MalformedException.orEmpty(() -> Summary.of(save, time.wallMillis()));
    }

    private Progress progress(String name) {
        Save save = store.latest(name);

        return save == null ? Progress.NONE : Progress.of(save, time.wallMillis());
    }
}
