package brassatlas.web.benchmark;

import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.web.browser.Chromium;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * Runs the benchmark, and sets the results against their targets. {@code -Dpart=taps} runs one part, and
 * {@code -Ddeals=20} makes a quick run.
 */
public final class Benchmark {
    private static final int DEALS = Integer.getInteger("deals", 75);
    private static final List<String> PARTS =
            List.of("engine", "hints", "waits", "taps", "start", "saves", "book", "worksheets", "scan");

    private final JvmRunner jvm = new JvmRunner();
    private final Targets targets = new Targets();

    private Benchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String chosen = System.getProperty("part", "");
        if (!chosen.isEmpty() && !PARTS.contains(chosen)) {
            throw new IllegalArgumentException("There is no part " + chosen + ". The parts are " + PARTS + ".");
        }
        Benchmark benchmark = new Benchmark();
        System.out.printf(
                "Java %s, Chromium %s, %d processors. Warming up.%n",
                Runtime.version(),
                Chromium.browser().version(),
                Runtime.getRuntime().availableProcessors());
        for (String part : chosen.isEmpty() ? PARTS : List.of(chosen)) {
            benchmark.run(part);
        }
        benchmark.targets.print();
    }

    private void run(String part) throws IOException, InterruptedException {
        switch (part) {
            case "engine" -> {
                Keen.requireInstalled();
                Map<Recipe, List<Puzzle>> dealt = timeDeals();
                MixReport.print(dealt);
                timeHints(dealt);
            }
            case "hints" -> {
                HardBoardBenchmark.run(targets);
                HintHeapBenchmark.run(targets);
            }
            case "taps" -> {
                try (TapBenchmark taps = new TapBenchmark()) {
                    taps.run(targets);
                }
            }
            case "waits" -> WaitBenchmark.run(targets);
            case "scan" -> ScanBenchmark.run(targets);
            case "start" -> StartBenchmark.run();
            case "worksheets" -> WorksheetBenchmark.main(new String[0]);
            case "book" -> BookBenchmark.main(new String[0]);
            default -> SavesBenchmark.main(new String[0]);
        }
    }

    private Map<Recipe, List<Puzzle>> timeDeals() throws IOException, InterruptedException {
        try (WorkerRunner webAssembly = WorkerRunner.webAssembly(WorkerRunner.FOR_DEALS);
                WorkerRunner javaScript = WorkerRunner.javaScript(WorkerRunner.FOR_DEALS)) {
            DealBenchmark deals = new DealBenchmark(List.of(jvm, webAssembly, javaScript), DEALS);
            List<DealBenchmark.Result> results =
                    deals.run(size -> targets.judgeMemory("dealing", size, List.of(webAssembly, javaScript)));
            targets.judgeDeals(results, jvm, webAssembly, javaScript);
            return deals.dealt();
        }
    }

    private void timeHints(Map<Recipe, List<Puzzle>> dealt) {
        try (WorkerRunner webAssembly = WorkerRunner.webAssembly(WorkerRunner.FOR_HINTS);
                WorkerRunner javaScript = WorkerRunner.javaScript(WorkerRunner.FOR_HINTS)) {
            List<WorkerRunner> workers = List.of(webAssembly, javaScript);
            new HintBenchmark(jvm, workers)
                    .run(dealt, size -> targets.judgeMemory("hints", size, workers))
                    .forEach(targets::judgeHints);
        }
    }
}
