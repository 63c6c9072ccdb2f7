package brassatlas.app.logbook;

import brassatlas.game.Origin;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Catalog;
import brassatlas.store.Chart;
import brassatlas.store.Daily;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Loads the published puzzle of each chart and daily among some boards. */
final class Publications {
    private final Catalog catalog;
    private final List<Origin> waiting = new ArrayList<>();
    private final Map<Origin, Puzzle> puzzles = new HashMap<>();
    private final Consumer<Function<Origin, Optional<Puzzle>>> onLoaded;
    private final Runnable onFailure;
    private boolean answered = true;
    private boolean looping;

    private Publications(Catalog catalog, Consumer<Function<Origin, Optional<Puzzle>>> onLoaded, Runnable onFailure) {
        this.catalog = catalog;
        this.onLoaded = onLoaded;
        this.onFailure = onFailure;
    }

    static void load(
            Catalog catalog,
            List<Origin> origins,
            Consumer<Function<Origin, Optional<Puzzle>>> onLoaded,
            Runnable onFailure) {
        Publications publications = new Publications(catalog, onLoaded, onFailure);
        publications.waiting.addAll(origins);
        publications.goOn();
    }

    /** One at a time, so that a file is fetched once; in a loop, since years of answers may come at once. */
    private void goOn() {
        looping = true;
        while (answered && !waiting.isEmpty()) {
            answered = false;
            ask(waiting.remove(waiting.size() - 1));
        }
        looping = false;
        if (answered) {
            onLoaded.accept(origin -> Optional.ofNullable(puzzles.get(origin)));
        }
    }

    private void ask(Origin origin) {
        if (origin instanceof Origin.Chart chart) {
            catalog.atlas(atlas -> answer(origin, atlas.chart(chart.number()).map(Chart::puzzle)), onFailure);
        } else if (origin instanceof Origin.Daily daily) {
            catalog.daily(daily.series(), daily.day(), found -> answer(origin, found.map(Daily::puzzle)), onFailure);
        } else {
            answered = true;
        }
    }

    private void answer(Origin origin, Optional<Puzzle> puzzle) {
        puzzle.ifPresent(published -> puzzles.put(origin, published));
        answered = true;
        if (!looping) {
            goOn();
        }
    }
}
