package brassatlas.app.logbook;

import brassatlas.store.Finishes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The unassisted finishes of one kind of board, and how they have changed.
 *
 * @param all oldest first, and at least one
 */
public record Times(Finishes.Kind kind, List<Finishes.Entry> all) {
    /** A trend needs two times at each end. */
    public static final int FEWEST_FOR_A_TREND = 4;

    /** The narrowest phone has room for this many dots. */
    private static final int PLOTTED = 30;

    private static final int RECENT = 10;

    /** By game, then size, then level. */
    public static List<Times> of(Finishes finishes) {
        Map<Finishes.Kind, List<Finishes.Entry>> byKind = new HashMap<>();
        for (Finishes.Entry entry : finishes.where(entry -> !entry.finish().assisted())) {
            byKind.computeIfAbsent(entry.kind(), kind -> new ArrayList<>()).add(entry);
        }
        List<Times> times = new ArrayList<>();
        byKind.forEach((kind, entries) -> times.add(new Times(kind, entries)));
        times.sort(Comparator.comparing((Times each) -> each.kind.game())
                .thenComparing(each -> each.kind.size())
                .thenComparing(each -> each.kind.level())
                .thenComparing(each -> !each.kind.beginner()));
        return times;
    }

    /** The kind that the player has timed most often of late. */
    public static Optional<Finishes.Kind> favourite(Finishes finishes) {
        List<Finishes.Kind> recent = new ArrayList<>();
        last(RECENT, finishes.where(entry -> !entry.finish().assisted())).forEach(entry -> recent.add(entry.kind()));
        Finishes.Kind favourite = null;
        for (Finishes.Kind kind : recent) {
            if (Collections.frequency(recent, kind) >= Collections.frequency(recent, favourite)) {
                favourite = kind;
            }
        }
        return Optional.ofNullable(favourite);
    }

    public long best() {
        return sorted(all).get(0);
    }

    public List<Finishes.Entry> plotted() {
        return last(PLOTTED, all);
    }

    /** The medians of the first, middle and last third of the plot, which one slow day does not move. Empty for too few. */
    public List<Long> trend() {
        List<Finishes.Entry> plotted = plotted();
        int count = plotted.size();
        int third = Math.max(2, count / 3);
        int skipped = (count - third) / 2;
        return count < FEWEST_FOR_A_TREND
                ? List.of()
                : List.of(
                        median(plotted.subList(0, third)),
                        median(plotted.subList(skipped, count - skipped)),
                        median(last(third, plotted)));
    }

    /** How much faster the trend ends than it starts. A change of under a twentieth, or a second, is none. */
    public long gain() {
        List<Long> trend = trend();
        long gain = trend.isEmpty() ? 0 : trend.get(0) - trend.get(2);
        return Math.abs(gain) < 1000 || Math.abs(gain) < trend.get(0) / 20 ? 0 : gain;
    }

    /** Two to five round times, rising evenly, that span the plot. A time of over three medians lies beyond the last. */
    public List<Long> scale() {
        List<Long> times = sorted(plotted());
        long low = times.get(0);
        long high = Math.min(times.get(times.size() - 1), 3 * median(plotted()));
        long step = 5_000;
        for (int i = 0; high / step - low / step > 3; i++) {
            // 5 and 15 seconds, half a minute and a minute; then 2, 10, 30 and 60 minutes, and so on.
            step *= i == 0 || i == 5 ? 3 : i == 4 ? 5 : 2;
        }
        List<Long> scale = new ArrayList<>();
        for (long mark = low / step * step; mark <= high + step; mark += step) {
            scale.add(mark);
        }
        return scale;
    }

    private static long median(List<Finishes.Entry> entries) {
        List<Long> times = sorted(entries);
        return (times.get(times.size() / 2) + times.get((times.size() - 1) / 2)) / 2;
    }

    private static List<Long> sorted(List<Finishes.Entry> entries) {
        List<Long> times = new ArrayList<>();
        entries.forEach(entry -> times.add(entry.finish().millis()));
        times.sort(null);
        return times;
    }

    private static List<Finishes.Entry> last(int count, List<Finishes.Entry> entries) {
        return entries.subList(Math.max(0, entries.size() - count), entries.size());
    }
}
