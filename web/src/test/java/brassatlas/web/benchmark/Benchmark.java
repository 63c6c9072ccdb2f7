package brassatlas.web.benchmark;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.web.browser.Chromium;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Runs the whole benchmark, and sets the results against their targets. {@code -Ddeals=20} makes a quick run. */
public final class Benchmark {
    private static final int DEALS = Integer.getInteger("deals", 100);
    private static final double JVM_SHARE_OF_KEEN = 0.33;
    private static final double WEBASSEMBLY_SHARE_OF_KEEN = 1;
    private static final double WORKER_MEGABYTES = 64;
    private static final double HINT_MILLIS = 100;

    private final List<DealBenchmark.Result> results;
    private final Table table =
            new Table("Targets.", List.of(String.format("%-64s", "Measure"), "Result", "At most", "Met"));

    private Benchmark(List<DealBenchmark.Result> results) {
        this.results = results;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Keen.requireInstalled();
        JvmRunner jvm = new JvmRunner();
        try (WorkerRunner webAssembly = WorkerRunner.webAssembly();
                WorkerRunner javaScript = WorkerRunner.javaScript()) {
            System.out.printf(
                    "Java %s, Chromium %s, %d processors, %d deals of each kind. Warming up.%n",
                    Runtime.version(),
                    Chromium.browser().version(),
                    Runtime.getRuntime().availableProcessors(),
                    DEALS);
            List<WorkerRunner> workers = List.of(webAssembly, javaScript);
            DealBenchmark deals = new DealBenchmark(List.of(jvm, webAssembly, javaScript), DEALS);
            List<DealBenchmark.Result> results = deals.run();
            MixReport.print(deals.dealt());
            Map<Runner, Double> hints = new HintBenchmark(jvm, workers).run(deals.dealt());

            Benchmark targets = new Benchmark(results);
            targets.compareWithKeen(jvm, JVM_SHARE_OF_KEEN);
            targets.compareWithKeen(webAssembly, WEBASSEMBLY_SHARE_OF_KEEN);
            targets.compareLargest("JVM: 9x9 Mathrax, worst mean against Keen's, ms", jvm, Game.MATHRAX, Sample::mean);
            for (WorkerRunner worker : workers) {
                String name = worker.name();
                targets.compareLargest(
                        name + ": 9x9 Calcudoku, worst p95 against Keen's, ms", worker, Game.CALCUDOKU, Sample::p95);
                targets.judge(name + ": hints up to Expert, worst p95, ms", hints.get(worker), HINT_MILLIS);
                targets.judge(name + ": heap at its peak, MB", worker.memory().peakMegabytes(), WORKER_MEGABYTES);
                targets.judge(
                        name + ": heap after collection, MB", worker.memory().liveMegabytes(), WORKER_MEGABYTES);
            }
        }
    }

    private void compareWithKeen(Runner runner, double limit) {
        String name = runner.name() + " over Keen: geometric mean of ";
        judge(name + "means", geometricMean(runner, batch -> batch.millis().mean(), Sample::mean), limit);
        judge(name + "medians", geometricMean(runner, batch -> batch.millis().median(), Sample::median), limit);
        judge(name + "CPU time", geometricMean(runner, Runner.Batch::cpuMillisEach, Sample::mean), limit);
    }

    private double geometricMean(Runner runner, ToDoubleFunction<Runner.Batch> ours, ToDoubleFunction<Sample> keen) {
        return Math.exp(results.stream()
                .filter(result -> result.keen().isPresent())
                .mapToDouble(result -> Math.log(ours.applyAsDouble(result.ours().get(runner))
                        / keen.applyAsDouble(result.keen().get())))
                .average()
                .orElseThrow());
    }

    /** Our slowest 9×9 level up to Expert against Keen's slowest. */
    private void compareLargest(String measure, Runner runner, Game game, ToDoubleFunction<Sample> figure) {
        double ours = 0;
        double keen = 0;
        for (DealBenchmark.Result result : results) {
            Recipe recipe = result.recipe();
            if (recipe.size() == Puzzle.MAX_SIZE && recipe.level() != Level.MASTER) {
                keen = Math.max(keen, result.keen().map(figure::applyAsDouble).orElse(0.0));
                if (recipe.game() == game) {
                    ours = Math.max(
                            ours, figure.applyAsDouble(result.ours().get(runner).millis()));
                }
            }
        }
        judge(measure, ours, keen);
    }

    private void judge(String measure, double result, double limit) {
        table.row(List.of(measure, Table.figure(result), Table.figure(limit), result <= limit ? "yes" : "NO"));
    }
}
