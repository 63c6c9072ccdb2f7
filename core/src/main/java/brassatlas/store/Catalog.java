package brassatlas.store;

import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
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
    private final Shelf<Atlas> atlas;
    private final Fetcher fetcher;
    private final Shelf<DailyRange> range;
    private final Shelf<List<Daily>> months;

    public Catalog(Fetcher fetcher) {
        this.fetcher = fetcher;
        this.atlas = new Shelf<>(fetcher, Atlas::parse);
        this.range = new Shelf<>(fetcher, DailyRange::parse);
        this.months =
                new Shelf<>(fetcher, text -> Optional.of(Daily.parseMonth(text)).filter(month -> !month.isEmpty()));
    }

    public void atlas(Consumer<Atlas> onLoaded, Runnable onFailure) {
        atlas.load(Atlas.PATH, onLoaded, onFailure);
    }

    /** Checks the chart's published deduction, which needs no solver and so no worker. */
    public void prove(Chart chart, Consumer<Verdict.Proved> onProved, Runnable onFailure) {
        fetcher.fetch(
                Deductions.path(chart.number()),
                text -> Deductions.prove(chart, text).ifPresentOrElse(onProved, onFailure),
                onFailure);
    }

    public void dailyRange(Consumer<DailyRange> onLoaded, Runnable onFailure) {
        dailyRange(DailySeries.CALCUDOKU, onLoaded, onFailure);
    }

    public void dailyRange(DailySeries series, Consumer<DailyRange> onLoaded, Runnable onFailure) {
        range.load(DailyFolder.of(series).rangePath(), onLoaded, onFailure);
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
                        months.load(
                                DailyFolder.of(series).monthPath(day),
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
        for (Daily daily : month) {
            if (daily.game() == game && daily.day().equals(day)) {
                onLoaded.accept(Optional.of(daily));
                return;
            }
        }
        onFailure.run();
    }

    /** The files of one kind that have been read. */
    private static final class Shelf<T> {
        private final Fetcher fetcher;
        private final Function<String, Optional<T>> parser;
        private final Map<String, T> loaded = new HashMap<>();

        Shelf(Fetcher fetcher, Function<String, Optional<T>> parser) {
            this.fetcher = fetcher;
            this.parser = parser;
        }

        void load(String path, Consumer<T> onLoaded, Runnable onFailure) {
            T known = loaded.get(path);
            if (known != null) {
                onLoaded.accept(known);
                return;
            }
            Consumer<T> keep = value -> {
                loaded.put(path, value);
                onLoaded.accept(value);
            };
            fetcher.fetch(path, text -> parser.apply(text).ifPresentOrElse(keep, onFailure), onFailure);
        }
    }
}
