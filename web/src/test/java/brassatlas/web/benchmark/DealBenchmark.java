package brassatlas.web.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.engine.DealRequest;
import brassatlas.proof.Deal;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Times dealing. Each kind is run everywhere before the next, so that a change in load falls on all alike. */
final class DealBenchmark {
    private static final int WARM_UP_DEALS = 10;
    private static final int SMALLEST_SIZE = 6;

    /** What one kind of puzzle took, by runner; Keen makes Calcudoku only. */
    record Result(Recipe recipe, Map<Runner, Runner.Batch> ours, Optional<Sample> keen) {}

    private final List<Runner> runners;
    private final int count;

    private final Map<Recipe, List<Puzzle>> dealt = new LinkedHashMap<>();

    DealBenchmark(List<Runner> runners, int count) {
        this.runners = runners;
        this.count = count;
    }

    /** Goes from small boards to large ones, and says when a size is done. */
    List<Result> run(IntConsumer sizeDone) throws IOException, InterruptedException {
        for (Runner runner : runners) {
            for (int size = SMALLEST_SIZE; size <= Puzzle.LARGEST_STANDARD_SIZE; size++) {
                for (Recipe recipe : recipes(size)) {
                    if (size == SMALLEST_SIZE || isBesideKeen(recipe)) {
                        runner.ask(requests(recipe, -WARM_UP_DEALS, 0));
                    }
                }
            }
        }
        PrintedTable table = new PrintedTable(
                "Milliseconds a deal: median / p95 / mean (mean CPU).",
                PrintedTable.headings("Puzzle", runners, "Keen"));
        List<Result> results = new ArrayList<>();
        for (int size = SMALLEST_SIZE; size <= Puzzle.LARGEST_SIZE; size++) {
            for (Recipe recipe : recipes(size)) {
                results.add(measure(recipe, table));
            }
            sizeDone.accept(size);
        }
        return results;
    }

    /** The puzzles that were timed. */
    Map<Recipe, List<Puzzle>> dealt() {
        return dealt;
    }

    private Result measure(Recipe recipe, PrintedTable table) throws IOException, InterruptedException {
        List<DealRequest> requests =
                requests(recipe, 0, isBesideKeen(recipe) || recipe.isWider() ? count : Math.max(1, count / 5));
        List<String> cells = new ArrayList<>(List.of(PrintedTable.name(recipe)));
        Map<Runner, Runner.Batch> ours = new LinkedHashMap<>();
        for (Runner runner : runners) {
            Runner.Batch batch = runner.ask(requests);
            ours.put(runner, batch);
            assertThat(batch.replies())
                    .as(runner.name())
                    .isEqualTo(ours.get(runners.get(0)).replies());
            cells.add(figures(batch.millis()) + " (" + PrintedTable.figure(batch.cpuMillisEach()) + ")");
        }
        Optional<Sample> keen = isBesideKeen(recipe)
                ? Optional.of(Keen.millis(recipe.size(), recipe.level(), count))
                : Optional.empty();
        cells.add(keen.map(DealBenchmark::figures).orElse(""));
        dealt.put(
                recipe,
                ours.get(runners.get(0)).replies().stream()
                        .map(reply -> ((Deal.Dealt) requests.get(0).decodeReply(reply))
                                .proved()
                                .puzzle())
                        .toList());
        table.row(cells);
        return new Result(recipe, ours, keen);
    }

    private static List<Recipe> recipes(int size) {
        List<Recipe> recipes = new ArrayList<>();
        for (Game game : Game.values()) {
            for (Level level : Level.values()) {
                Recipe recipe = Recipe.of(game, size, level);
                if (recipe.isDealable()
                        && (isBesideKeen(recipe)
                                || size == SMALLEST_SIZE
                                || size == Puzzle.LARGEST_STANDARD_SIZE
                                || size == Puzzle.LARGEST_SIZE)) {
                    recipes.add(recipe);
                }
            }
        }
        return recipes;
    }

    private static boolean isBesideKeen(Recipe recipe) {
        return !recipe.isWider() && recipe.game() == Game.CALCUDOKU && Keen.LEVELS.containsKey(recipe.level());
    }

    private static List<DealRequest> requests(Recipe recipe, int firstSeed, int endSeed) {
        return IntStream.range(firstSeed, endSeed)
                .mapToObj(seed -> new DealRequest(recipe, seed))
                .toList();
    }

    private static String figures(Sample millis) {
        return PrintedTable.figures(millis.median(), millis.p95(), millis.mean());
    }
}
