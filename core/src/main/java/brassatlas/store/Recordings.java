package brassatlas.store;

import brassatlas.game.Finish;
import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The recording of each board's standing finish. The oldest give way, to keep within bounds and to make room for a
 * move. A chart's stays, since a claim is made from it.
 */
public final class Recordings {
    static final String PREFIX = "replay:";
    static final int MAX_COUNT = 200;
    static final int MAX_CHARACTERS = 500_000;

    private record Entry(String key, long written, int length) {}

    private final HeldStorage store;
    private @Nullable Recording latest;

    Recordings(HeldStorage store) {
        this.store = store;
    }

    public boolean has(String name) {
        return isOfTheFinish(store.read(PREFIX + name), store.latest(name));
    }

    public Optional<Recording> find(String name) {
        return has(name)
                ? MalformedException.orEmpty(() -> Recording.read(String.valueOf(store.read(PREFIX + name))))
                : Optional.empty();
    }

    /** The finish that this page saw last, if it was that board's. It may be practice or a later attempt. */
    public Optional<Recording> latest(String name) {
        return Optional.ofNullable(latest).filter(found -> found.name().equals(name));
    }

    /** The recording of the attempt that a finished save holds. */
    public Optional<Recording> behind(Save finished) {
        Predicate<Recording> same =
                found -> found.attempt().round() == finished.attempt().round()
                        && found.attempt().millis() == finished.attempt().millis();
        return latest(finished.name())
                .filter(same)
                .or(() -> find(finished.name()).filter(same));
    }

    public void noteLatest(Recording recording) {
        latest = recording;
    }

    /** Whether this copy holds a recording that belongs in storage, and is not there. */
    boolean lacks(Save save) {
        String key = PREFIX + save.name();
        return save.recordsItsFinish()
                && isKept(key, save.journal().text())
                && !isOfTheFinish(store.storage.get(key), save);
    }

    /** A recording is never stored ahead of its board, where it could displace that of an earlier finish. */
    void add(Save finished, SaveStatus ofBoard, boolean justPlayed) {
        if (!lacks(finished)) {
            return;
        }
        String key = PREFIX + finished.name();
        String line = SaveText.recorded(finished);
        if (ofBoard != SaveStatus.SAVED) {
            store.holdUnlessSaved(ofBoard, key, line);
        } else if (justPlayed) {
            if (store.write(key, line) == SaveStatus.FULL) {
                makeRoomFor(() -> store.write(key, line));
            }
            trim();
        } else {
            store.write(key, line);
        }
    }

    /** Whether a recording of this length is kept at all. */
    static boolean isKept(String key, String text) {
        return isLasting(key) || text.length() <= MAX_CHARACTERS / 2;
    }

    /** The lengths of the recordings that count towards the bounds. */
    List<Integer> lengths() {
        return Lists.map(expendable(), entry -> entry.length);
    }

    /** Whether the line records the very attempt that made the board's standing finish. */
    boolean isOfTheFinish(@Nullable String line, @Nullable Save board) {
        Save recorded = board == null ? null : store.stored.readHead(board.name(), line);
        return board != null
                && recorded != null
                && recorded.code().equals(board.code())
                && new Finish(recorded.attempt().millis(), recorded.attempt().assisted()).equals(board.finish());
    }

    private void trim() {
        List<Entry> entries = expendable();
        int characters = 0;
        for (int i = 0; i < entries.size(); i++) {
            characters += entries.get(i).length;
            if (i >= MAX_COUNT || characters > MAX_CHARACTERS) {
                store.remove(entries.get(i).key);
            }
        }
    }

    /** Repeats a write that found storage full, each time without the oldest recording, until it fits. */
    SaveStatus makeRoomFor(Supplier<SaveStatus> write) {
        SaveStatus status = SaveStatus.FULL;
        List<Entry> entries = expendable();
        for (int i = entries.size() - 1; i >= 0 && status == SaveStatus.FULL; i--) {
            store.remove(entries.get(i).key);
            status = write.get();
        }
        return status;
    }

    void delete(String name) {
        store.remove(PREFIX + name);
    }

    /** Newest first. */
    private List<Entry> expendable() {
        List<Entry> entries = new ArrayList<>();
        for (String key : store.storage.keys(PREFIX)) {
            if (!isLasting(key)) {
                Save save = store.latest(key.substring(PREFIX.length()));
                int length =
                        Objects.requireNonNullElse(store.storage.get(key), "").length();
                entries.add(new Entry(key, save == null ? 0 : save.written(), length));
            }
        }
        entries.sort((a, b) -> Long.compare(b.written, a.written));
        return entries;
    }

    static boolean isLasting(String key) {
        return key.startsWith(PREFIX + "chart-");
    }
}
