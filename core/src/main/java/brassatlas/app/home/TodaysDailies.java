package brassatlas.app.home;

import brassatlas.app.Services;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.store.Daily;
import brassatlas.store.Progress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Today's publication of each series, which follows the date. */
public final class TodaysDailies {
    /** {@code daily} is empty until it has loaded. */
    public record Entry(DailySeries series, Day day, Optional<Daily> daily, Progress progress) {
        /** How much of what the player has to fill is filled, from 0 to 100. */
        public int percentFilled() {
            return daily.map(Daily::puzzle)
                    .map(puzzle -> 100
                            * Math.max(0, progress.filled() - puzzle.givens().filledCount())
                            / (puzzle.cellCount() - puzzle.givens().filledCount()))
                    .orElse(0);
        }
    }

    private final Services services;
    private final Map<DailySeries, Entry> entries = new HashMap<>();

    TodaysDailies(Services services) {
        this.services = services;
    }

    /** Leaves out a series that has no publication today. */
    public List<Entry> entries() {
        List<Entry> published = new ArrayList<>();
        DailySeries.ALL.forEach(
                series -> Optional.ofNullable(entries.get(series)).ifPresent(published::add));
        return published;
    }

    void refresh() {
        Day day = services.time().today();
        for (DailySeries series : DailySeries.ALL) {
            Entry awaited =
                    new Entry(series, day, Optional.empty(), services.library().daily(series, day));
            entries.put(series, awaited);
            services.catalog().daily(series, day, daily -> receive(awaited, daily), services.host()::redraw);
        }
    }

    /** A slow download may arrive after the date or the progress has moved on, and must not bring the old one back. */
    private void receive(Entry awaited, Optional<Daily> daily) {
        if (!awaited.equals(entries.get(awaited.series()))) {
            return;
        }
        if (daily.isPresent()) {
            entries.put(awaited.series(), new Entry(awaited.series(), awaited.day(), daily, awaited.progress()));
        } else {
            entries.remove(awaited.series());
        }
        services.host().redraw();
    }
}
