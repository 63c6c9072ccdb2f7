package brassatlas.store;

import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Loads published files as they are needed, and keeps them. Each call runs exactly one of its callbacks, at once where
 * the file is at hand. {@code onFailure} means that a file could not be fetched or was damaged; asking again tries again.
 */
public final class Catalog {
    private final Fetcher fetcher;
    private final Map<String, Atlas> atlases = new HashMap<>();
    private final Map<String, DailyRange> ranges = new HashMap<>();
    private final Map<String, List<Daily>> months = new HashMap<>();

    public Catalog(Fetcher fetcher) {
        this.fetcher = fetcher;
    }

    public void atlas(Consumer<Atlas> onLoaded, Runnable onFailure) {
        load(atlases, Atlas.PATH, Atlas::parse, onLoaded, onFailure);
    }

    /** Checks the chart's published deduction, which needs no solver and so no worker. */
    public void prove(Chart chart, Consumer<Verdict.Proved> onProved, Runnable onFailure) {
        fetcher.fetch(
                Deductions.path(chart.number()),
                text -> Deductions.prove(chart, text).ifPresentOrElse(onProved, onFailure),
                onFailure);
    }

    public void dailyRange(DailySeries series, Consumer<DailyRange> onLoaded, Runnable onFailure) {
        load(ranges, DailyFolder.of(series).rangePath(), DailyRange::parse, onLoaded, onFailure);
    }

    /**
     * Gives empty where the date or the series has no publication. It is for the caller to withhold dates after today,
     * and to have the engine examine the puzzle.
     */
    public void daily(DailySeries series, Day day, Consumer<Optional<Daily>> onLoaded, Runnable onFailure) {
        dailyRange(
                series,
                published -> {
                    if (published.contains(day) && DailySeries.ALL.contains(series)) {
                        load(
                                months,
                                DailyFolder.of(series).monthPath(day),
                                text -> Optional.of(Daily.parseMonth(text)).filter(month -> !month.isEmpty()),
                                month -> pick(month, series.game(), day, onLoaded, onFailure),
                                onFailure);
                    } else {
                        onLoaded.accept(Optional.empty());
                    }
                },
                onFailure);
    }

    private static void pick(
            List<Daily> month, Game game, Day day, Consumer<Optional<Daily>> onLoaded, Runnable onFailure) {
        Lists.first(month, daily -> daily.game() == game && daily.day().equals(day))
                .ifPresentOrElse(daily -> onLoaded.accept(Optional.of(daily)), onFailure);
    }

    private <T> void load(
            Map<String, T> kept,
            String path,
            Function<String, Optional<T>> parser,
            Consumer<T> onLoaded,
            Runnable onFailure) {
        T known = kept.get(path);
        if (known != null) {
            onLoaded.accept(known);
            return;
        }
        Consumer<T> keep = value -> {
            kept.put(path, value);
            onLoaded.accept(value);
        };
        fetcher.fetch(path, text -> parser.apply(text).ifPresentOrElse(keep, onFailure), onFailure);
    }
}
