package brassatlas.app;

import brassatlas.app.live.LiveBoard;
import brassatlas.engine.Engine;
import brassatlas.engine.HintMemory;
import brassatlas.game.Time;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Catalog;
import brassatlas.store.Fetcher;
import brassatlas.store.KnownTimes;
import brassatlas.store.Library;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the screens share for as long as the page is open. */
public final class Services {
    private final Host host;
    private final Engine engine;
    private final Library library;
    private final Fetcher fetcher;
    private final Catalog catalog;
    private final Settings settings;
    private final HeldFinish heldFinish = new HeldFinish();
    private final HintMemory hintMemory = new HintMemory();
    private Verdict.@Nullable Proved lastProof;
    private @Nullable Consumer<LiveBoard> onNextBoard;
    private boolean recordsLoaded;

    public Services(Host host, Engine engine, Library library, Fetcher fetcher) {
        this.host = host;
        this.engine = engine;
        this.library = library;
        this.fetcher = fetcher;
        this.catalog = new Catalog(fetcher);
        this.settings = new Settings(library);
    }

    public Host host() {
        return host;
    }

    public Engine engine() {
        return engine;
    }

    public Library library() {
        return library;
    }

    public Catalog catalog() {
        return catalog;
    }

    public Settings settings() {
        return settings;
    }

    public HeldFinish heldFinish() {
        return heldFinish;
    }

    /** Of the board that last had a hint, so that it outlasts a visit to the hint's lesson. */
    public HintMemory hintMemory() {
        return hintMemory;
    }

    /** Keeps the proof of a puzzle that is about to be played, so that its board need not ask for it again. */
    public void keepProof(Verdict.Proved proved) {
        lastProof = proved;
    }

    public Verdict.@Nullable Proved keptProof(Puzzle puzzle) {
        return lastProof != null && lastProof.puzzle().equals(puzzle) ? lastProof : null;
    }

    /** Leaves something to be done to the next board that opens, before it is shown. */
    public void onNextBoard(Consumer<LiveBoard> action) {
        onNextBoard = action;
    }

    public void boardOpened(LiveBoard liveBoard) {
        if (onNextBoard != null) {
            onNextBoard.accept(liveBoard);
            onNextBoard = null;
        }
    }

    public Time time() {
        return library.time();
    }

    /** Adds the published records to the known times, and then calls back; also where they could not be fetched. */
    public void loadRecords(Runnable then) {
        if (recordsLoaded) {
            then.run();
            return;
        }
        fetcher.fetch(
                KnownTimes.PUBLISHED_FILE,
                text -> {
                    recordsLoaded = true;
                    library.knownTimes().setPublished(text);
                    then.run();
                },
                then);
    }
}
