package brassatlas.charts.publish;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Atlas;
import brassatlas.store.Catalog;
import brassatlas.store.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** The page's way of loading, run on the committed files. */
class CatalogTest {
    private final List<String> fetched = new ArrayList<>();
    private final List<Object> results = new ArrayList<>();
    private UnaryOperator<String> host = text -> text;

    private final Catalog catalog = new Catalog((path, onText, onFailure) -> {
        fetched.add(path);
        if (Committed.FOLDER.has(path)) {
            onText.accept(host.apply(Committed.FOLDER.read(path)));
        } else {
            onFailure.run();
        }
    });

    @Test
    void aChartIsProvedFromTwoSmallFiles() {
        catalog.atlas(
                atlas -> catalog.prove(
                        atlas.chart(1).orElseThrow(),
                        proved -> results.add(proved.puzzle().isSolvedBy(proved.answer())),
                        this::fail),
                this::fail);
        assertThat(results).containsExactly(true);
        assertThat(fetched).containsExactly("atlas/index.txt", "atlas/deductions-001.txt");
        assertThat(fetched.stream()
                        .mapToInt(path -> Committed.FOLDER.read(path).length())
                        .sum())
                .isLessThan(8_000);
    }

    @Test
    void aChartIsFoundByItsNumberOrByItsClues() {
        Atlas atlas = Atlas.parse(Committed.FOLDER.read(Atlas.PATH)).orElseThrow();
        assertThat(atlas.find(atlas.chart(160).orElseThrow().puzzle()).map(Chart::number))
                .contains(160);
        assertThat(atlas.find(new Puzzle(Grid.empty(4), List.of(), List.of()))).isEmpty();
        assertThat(atlas.chart(0)).isEmpty();
        assertThat(atlas.chart(161)).isEmpty();
    }

    @Test
    void anotherChartsDeductionProvesNothing() {
        List<Chart> charts = Committed.FOLDER.charts();
        catalog.prove(new Chart(1, charts.get(1).puzzle(), Level.EASY), results::add, this::fail);
        assertThat(results).containsExactly("failed");
    }

    @Test
    void dailiesLoadOneMonthOnce() {
        for (Game game : List.of(Game.CALCUDOKU, Game.MATHRAX)) {
            catalog.daily(
                    DailySeries.of(game),
                    new Day(2028, 2, 29),
                    daily -> results.add(daily.orElseThrow().game()),
                    this::fail);
        }
        assertThat(results).isEqualTo(List.of(Game.CALCUDOKU, Game.MATHRAX));
        assertThat(fetched).containsExactly("dailies/index.txt", "dailies/2028-02.txt");
    }

    @Test
    void anUnpublishedDateOrGameHasNoSubstitute() {
        catalog.daily(DailySeries.of(Game.MATHRAX), new Day(2025, 12, 31), results::add, this::fail);
        catalog.daily(DailySeries.of(Game.SEALED), new Day(2026, 1, 1), results::add, this::fail);
        assertThat(results).containsExactly(Optional.empty(), Optional.empty());
    }

    @Test
    void anErrorPageOrHalfAFileFailsAndIsNotKept() {
        host = text -> "<!doctype html>";
        catalog.dailyRange(DailySeries.CALCUDOKU, results::add, this::fail);
        host = text -> text.substring(0, text.length() / 2);
        catalog.atlas(results::add, this::fail);
        host = text -> text.replace("\n", "\r\n");
        catalog.atlas(atlas -> results.add(atlas.charts().size()), this::fail);
        assertThat(results).containsExactly("failed", "failed", 160);
    }

    private void fail() {
        results.add("failed");
    }
}
