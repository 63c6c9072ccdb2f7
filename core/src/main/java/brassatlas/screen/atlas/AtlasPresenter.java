package brassatlas.screen.atlas;

import brassatlas.catalog.Atlas;
import brassatlas.catalog.Chart;
import brassatlas.play.Origin;
import brassatlas.puzzle.Game;
import brassatlas.records.KnownTime;
import brassatlas.save.Library;
import brassatlas.save.Progress;
import brassatlas.save.Summary;
import brassatlas.screen.Services;
import brassatlas.screen.deal.BoardSupply;
import brassatlas.screen.deal.NewBoard;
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
    }

    private final Services services;
    private final NewBoard newBoard;
    private List<Entry> entries = List.of();
    private boolean failed;
    private boolean choosingNew;
    private int size;

    public AtlasPresenter(Services services, BoardSupply supply) {
        this.services = services;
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
        return size;
    }

    public void choose(int chosen) {
        size = chosen;
    }

    /** The charts of the chosen size; none until they have loaded. */
    public List<Entry> entries() {
        List<Entry> ofSize = new ArrayList<>(entries);
        ofSize.removeIf(entry -> entry.chart().size() != size);
        return ofSize;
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
        size = size == 0 ? sizeLastPlayed() : size;
        services.host().redraw();
    }

    private int sizeLastPlayed() {
        for (Summary summary : services.library().newest(5)) {
            if (summary.origin() instanceof Origin.Chart) {
                return summary.puzzle().size();
            }
        }
        return SIZES.get(0);
    }
}
