package brassatlas.web.benchmark;

import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.web.browser.Chromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs the whole benchmark, and sets the results against their targets. {@code -Ddeals=20} makes a quick run. */
public final class Benchmark {
    private static final int DEALS = Integer.getInteger("deals", 75);

    private final JvmRunner jvm = new JvmRunner();
    private final Targets targets = new Targets();

    private Benchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Keen.requireInstalled();
        System.out.printf(
                "Java %s, Chromium %s, %d processors. Warming up.%n",
                Runtime.version(),
                Chromium.browser().version(),
                Runtime.getRuntime().availableProcessors());
        Benchmark benchmark = new Benchmark();
        Map<Recipe, List<Puzzle>> dealt = benchmark.timeDeals();
        MixReport.print(dealt);
        benchmark.timeHints(dealt);
        String released = System.getProperty("released", "");
        if (released.isEmpty()) {
            System.out.println("\nPass -Dreleased=FOLDER, a built checkout, to set the hints beside its own.");
        } else {
            new HintComparison(Path.of(released)).run(benchmark.targets);
        }
        benchmark.targets.print();
        SavesBenchmark.main(arguments);
        BookBenchmark.main(arguments);
    }

    private Map<Recipe, List<Puzzle>> timeDeals() throws IOException, InterruptedException {
        try (WorkerRunner webAssembly = WorkerRunner.webAssembly(WorkerRunner.FOR_DEALS);
                WorkerRunner javaScript = WorkerRunner.javaScript(WorkerRunner.FOR_DEALS)) {
            DealBenchmark deals = new DealBenchmark(List.of(jvm, webAssembly, javaScript), DEALS);
            targets.judgeDeals(deals.run(), jvm, webAssembly, javaScript);
            targets.judgeMemory("dealing", webAssembly);
            targets.judgeMemory("dealing", javaScript);
            return deals.dealt();
        }
    }

    private void timeHints(Map<Recipe, List<Puzzle>> dealt) {
        try (WorkerRunner webAssembly = WorkerRunner.webAssembly(WorkerRunner.FOR_HINTS);
                WorkerRunner javaScript = WorkerRunner.javaScript(WorkerRunner.FOR_HINTS)) {
            new HintBenchmark(jvm, List.of(webAssembly, javaScript)).run(dealt).forEach(targets::judgeHints);
            targets.judgeMemory("hints", webAssembly);
            targets.judgeMemory("hints", javaScript);
        }
    }
}
