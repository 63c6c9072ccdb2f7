package brassatlas.web.benchmark;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The figures that we hold ourselves to. */
final class Targets {
    private static final double JVM_SHARE_OF_KEEN = 0.33;
    private static final double WEBASSEMBLY_SHARE_OF_KEEN = 0.15;
    private static final double LARGEST_DEAL_MILLIS = 1_000;
    private static final Map<Integer, Integer> WORKER_MEGABYTES_BY_SIZE =
            Map.of(Puzzle.LARGEST_STANDARD_SIZE, 64, Puzzle.LARGEST_SIZE, 128);
    private static final double HINT_MILLIS = 50;
    private static final double HARD_BOARD_MILLIS = 1_000;

    private final List<List<String>> rows = new ArrayList<>();

    void judgeDeals(List<DealBenchmark.Result> results, Runner jvm, Runner webAssembly, Runner javaScript) {
        compareWithKeen(results, jvm, JVM_SHARE_OF_KEEN);
        compareWithKeen(results, webAssembly, WEBASSEMBLY_SHARE_OF_KEEN);
        judge(
                "JavaScript over WebAssembly: dealing, CPU time",
                geometricMean(results, javaScript, Runner.Batch::cpuMillisEach, Sample::mean)
                        / geometricMean(results, webAssembly, Runner.Batch::cpuMillisEach, Sample::mean),
                3);
        compareLargest(results, jvm, Game.MATHRAX, "mean", Sample::mean);
        compareLargest(results, webAssembly, Game.CALCUDOKU, "p95", Sample::p95);
        compareLargest(results, javaScript, Game.CALCUDOKU, "p95", Sample::p95);
        double largest = results.stream()
                .filter(result -> result.recipe().size() == Puzzle.LARGEST_SIZE)
                .mapToDouble(result -> result.ours().get(webAssembly).millis().p95())
                .max()
                .orElseThrow();
        judge(webAssembly.name() + ": 12x12 up to Expert, worst p95, ms", largest, LARGEST_DEAL_MILLIS);
    }

    void judgeHints(Runner worker, double worstP95) {
        judge(worker.name() + ": hints up to Expert, worst p95, ms", worstP95, HINT_MILLIS);
    }

    void judgeHardBoard(String board, double opening, double hint) {
        judge(board + ": opening, ms", opening, HARD_BOARD_MILLIS);
        judge(board + ": hint, ms", hint, HARD_BOARD_MILLIS);
    }

    void judgeHeap(String name, double megabytes, int size) {
        judge(name, megabytes, WORKER_MEGABYTES_BY_SIZE.get(size));
    }

    /** Judges the heaps so far, if a limit is set for boards up to this size. */
    void judgeMemory(String task, int size, List<WorkerRunner> workers) {
        if (!WORKER_MEGABYTES_BY_SIZE.containsKey(size)) {
            return;
        }
        for (WorkerRunner worker : workers) {
            String heap = worker.name() + ": heap for " + task + " up to size " + size;
            judgeHeap(heap + " at its peak, MB", worker.memory().peakMegabytes(), size);
            judgeHeap(heap + " collected, MB", worker.memory().liveMegabytes(), size);
        }
    }

    void print() {
        PrintedTable table =
                new PrintedTable("Targets.", List.of(String.format("%-64s", "Measure"), "Result", "At most", "Met"));
        rows.forEach(table::row);
    }

    private void compareWithKeen(List<DealBenchmark.Result> results, Runner runner, double limit) {
        String name = runner.name() + " over Keen: geometric mean of ";
        judge(
                name + "means",
                geometricMean(results, runner, batch -> batch.millis().mean(), Sample::mean),
                limit);
        judge(
                name + "medians",
                geometricMean(results, runner, batch -> batch.millis().median(), Sample::median),
                limit);
        judge(name + "CPU time", geometricMean(results, runner, Runner.Batch::cpuMillisEach, Sample::mean), limit);
    }

    private static double geometricMean(
            List<DealBenchmark.Result> results,
            Runner runner,
            ToDoubleFunction<Runner.Batch> ours,
            ToDoubleFunction<Sample> keen) {
        return Math.exp(results.stream()
                .filter(result -> result.keen().isPresent())
                .mapToDouble(result -> Math.log(ours.applyAsDouble(result.ours().get(runner))
                        / keen.applyAsDouble(result.keen().get())))
                .average()
                .orElseThrow());
    }

    /** Our slowest 9×9 level up to Expert against Keen's slowest. */
    private void compareLargest(
            List<DealBenchmark.Result> results,
            Runner runner,
            Game game,
            String figureName,
            ToDoubleFunction<Sample> figure) {
        double ours = 0;
        double keen = 0;
        for (DealBenchmark.Result result : results) {
            Recipe recipe = result.recipe();
            if (recipe.size() == Puzzle.LARGEST_STANDARD_SIZE && recipe.level() != Level.MASTER) {
                keen = Math.max(keen, result.keen().map(figure::applyAsDouble).orElse(0.0));
                if (recipe.game() == game) {
                    ours = Math.max(
                            ours, figure.applyAsDouble(result.ours().get(runner).millis()));
                }
            }
        }
        judge(runner.name() + ": " + game.id() + " 9, worst " + figureName + " against Keen's, ms", ours, keen);
    }

    void judge(String measure, double result, double limit) {
        rows.add(List.of(
                measure, PrintedTable.figure(result), PrintedTable.figure(limit), result <= limit ? "yes" : "NO"));
    }
}
