package brassatlas.app.home;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.play.BoardSupply;
import brassatlas.app.play.NewBoard;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import brassatlas.store.Atlas;
import brassatlas.store.Chart;
import brassatlas.store.Library;
import brassatlas.store.Progress;
import brassatlas.store.Summary;
import brassatlas.text.AtlasWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The charts of one size at a time, each with the player's progress and the fastest known time. */
public final class AtlasPresenter {
    public static final List<Integer> SIZES = List.of(4, 5, 6);

    /** One chart as the atlas shows it. */
    public record Entry(Chart chart, Progress progress, Optional<KnownTime> fastest) {
        /** The player's own digits. */
        public int entered() {
            return Math.max(0, progress.filled() - chart.puzzle().givens().filledCount());
        }

        public int toEnter() {
            return chart.puzzle().cellCount() - chart.puzzle().givens().filledCount();
        }

        public String status() {
            return AtlasWords.status(chart, progress, entered(), toEnter());
        }

        public String spoken() {
            return AtlasWords.spoken(chart, progress, entered(), toEnter(), fastest);
        }
    }

    private final Services services;
    private final NewBoard newBoard;
    private List<Entry> entries = List.of();
    private boolean failed;
    private boolean choosingNew;

    /** The chart whose details are shown, which also decides the size; 0 until the charts have loaded. */
    private int selected;

    /** A size may be chosen before the charts have loaded. */
    private int wantedSize;

    private final AtlasBookmark bookmark;

    public AtlasPresenter(Services services, BoardSupply supply, AtlasBookmark bookmark) {
        this.services = services;
        this.bookmark = bookmark;
        this.newBoard = new NewBoard(supply, Game.MATHRAX, services.host()::go);
        load();
        services.loadRecords(this::load);
    }

    public void load() {
        failed = false;
        services.catalog().atlas(this::show, () -> {
            failed = true;
            services.host().redraw();
        });
    }

    public boolean hasFailed() {
        return failed;
    }

    public int size() {
        return selected == 0 ? wantedSize : entries.get(selected - 1).chart().size();
    }

    /** Goes to the first unfinished chart of that size. */
    public void choose(int chosen) {
        wantedSize = chosen;
        for (Entry entry : entries) {
            if (entry.chart().size() == chosen && chosen != size()) {
                selected = unfinishedFrom(entry.chart().number());
            }
        }
    }

    /** Empty until the charts have loaded. */
    public Optional<Entry> selected() {
        return selected == 0 ? Optional.empty() : Optional.of(entries.get(selected - 1));
    }

    /** Returns whether there is such a chart at the present size. */
    public boolean select(int number) {
        boolean shown = number >= 1
                && number <= entries.size()
                && entries.get(number - 1).chart().size() == size();
        selected = shown ? number : selected;
        return shown;
    }

    public AtlasBookmark bookmark() {
        return selected == 0
                ? bookmark
                : new AtlasBookmark(selected, services.time().wallMillis());
    }

    /** The charts of the chosen size; none until they have loaded. */
    public List<Entry> entries() {
        List<Entry> ofSize = new ArrayList<>(entries);
        ofSize.removeIf(entry -> entry.chart().size() != size());
        return ofSize;
    }

    /** The chosen chart's replay, which also offers its claim; empty where it has none. */
    public Optional<Route> replay() {
        String name = new Origin.Chart(selected).id();
        return Optional.of(Place.REPLAY.route(name))
                .filter(route -> services.library().recordings().has(name));
    }

    public int finishedCount() {
        int finished = 0;
        for (Entry entry : entries) {
            finished += entry.progress().isFinished() ? 1 : 0;
        }
        return finished;
    }

    public Optional<NewBoard> newBoard() {
        return choosingNew ? Optional.of(newBoard) : Optional.empty();
    }

    public void showNew(boolean shown) {
        choosingNew = shown;
        newBoard.cancel();
    }

    private void show(Atlas atlas) {
        Library library = services.library();
        entries = new ArrayList<>();
        for (Chart chart : atlas.charts()) {
            entries.add(new Entry(
                    chart, library.chart(chart.number()), library.knownTimes().fastest(chart.number())));
        }
        if (selected == 0) {
            selected = whereThePlayerWas();
            choose(wantedSize);
        }
        services.host().redraw();
    }

    /** The chart that was looked at or played last; after a finish, the next to do. */
    private int whereThePlayerWas() {
        for (Summary summary : services.library().newest(5)) {
            if (summary.origin() instanceof Origin.Chart chart && summary.played() >= bookmark.millis()) {
                return services.library().unfinishedChartFrom(Math.max(1, Math.min(chart.number(), entries.size())));
            }
        }
        return bookmark.equals(AtlasBookmark.NONE) ? services.library().unfinishedChartFrom(1) : bookmark.chart();
    }

    /** Stays where all the later charts of that size are finished. */
    private int unfinishedFrom(int number) {
        int size = entries.get(number - 1).chart().size();
        for (Entry entry : entries.subList(number - 1, entries.size())) {
            if (entry.chart().size() == size && !entry.progress().isFinished()) {
                return entry.chart().number();
            }
        }
        return number;
    }
}
