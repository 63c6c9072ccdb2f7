package brassatlas.web.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Route;
import brassatlas.web.browser.Chromium;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import brassatlas.web.workshop.Photos;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * Reading a 12-megapixel photo of a 6×6 in the page, from choosing its file until Play it is drawn. Each run has a new
 * tab, so the reader starts cold. Linux only.
 */
final class ScanBenchmark {
    private static final int RUNS = 5;
    private static final int TARGET_MILLIS = 1_500;
    private static final int TARGET_MEGABYTES = 128;

    private static final String STOPWATCH = """
            () => {
              self.scanned = new Promise(done => addEventListener('change', chosen => new MutationObserver(() => {
                if (document.querySelector('.scan-underlay')) requestAnimationFrame(() => done(performance.now() - chosen.timeStamp));
              }).observe(document.body, {childList: true, subtree: true}), true));
            }""";

    /** Both costs are those of the tab's whole process: decoding, canvases, workers and their compilers. */
    private record Run(double millis, double cpuMillis, double megabytes) {}

    private ScanBenchmark() {}

    static void run(Targets targets) throws IOException {
        FilePayload photo = Photos.jpeg(Photos.of(Photos.SIX.puzzle(), 4000, 3000));
        Path file = Files.write(Files.createTempFile("photo", ".jpg"), photo.buffer);
        PrintedTable table = new PrintedTable(
                "Scanning a 12-megapixel photo: median / worst of " + RUNS + ".",
                List.of("Reader", "Milliseconds", "CPU milliseconds", "Added at the peak, MB"));
        try (HostedSite plain = HostedSite.plain(HostedSite.BUILT);
                HostedSite strict = HostedSite.strict(HostedSite.BUILT)) {
            for (HostedSite site : List.of(plain, strict)) {
                String name = site.equals(plain) ? "WebAssembly" : "JavaScript";
                List<Run> runs = new ArrayList<>();
                while (runs.size() < RUNS) {
                    runs.add(scan(site, name, file));
                }
                Sample millis = sample(runs, Run::millis);
                Sample megabytes = sample(runs, Run::megabytes);
                table.row(List.of(name, figures(millis), figures(sample(runs, Run::cpuMillis)), figures(megabytes)));
                if (site.equals(plain)) {
                    targets.judge(name + ": scanning a photo, median, ms", millis.median(), TARGET_MILLIS);
                }
                targets.judge(name + ": scanning a photo, added at the peak, MB", megabytes.max(), TARGET_MEGABYTES);
            }
        } finally {
            Files.delete(file);
        }
    }

    private static Run scan(HostedSite site, String engine, Path photo) throws IOException {
        try (Visitor visitor = new Visitor(site, Device.PHONE, options -> {})) {
            Tab tab = visitor.unwatched();
            // The reader loads while a player is choosing a picture.
            tab.page().waitForResponse("**/labels.bin", () -> tab.go("#/scan")).finished();
            assertThat(tab.engine()).isEqualTo(engine);
            tab.page().evaluate(STOPWATCH);
            Map<Path, Double> cpuBefore = renderers();
            Map<Path, Double> memoryBefore = new HashMap<>();
            for (Path process : cpuBefore.keySet()) {
                memoryBefore.put(process, megabytes(process, "VmRSS:"));
            }

            tab.page().locator("input[type=file]").setInputFiles(photo);
            double millis = ((Number) tab.page().evaluate("scanned")).doubleValue();

            Map<Path, Double> cpu = renderers();
            cpu.keySet().retainAll(cpuBefore.keySet());
            cpu.replaceAll((process, after) -> after - cpuBefore.get(process));
            Path busiest = Collections.max(cpu.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            Run run = new Run(millis, cpu.get(busiest), megabytes(busiest, "VmHWM:") - memoryBefore.get(busiest));
            tab.button("Play it").click();
            assertThat(tab.awaitScreen().page().url())
                    .endsWith(Route.play(Photos.SIX.puzzle()).href());
            return run;
        }
    }

    /** The folder in /proc of each process that may hold a tab, and its milliseconds of processor time so far. */
    private static Map<Path, Double> renderers() {
        Map<Path, Double> renderers = new HashMap<>();
        CDPSession browser = Chromium.browser().newBrowserCDPSession();
        for (JsonElement each : browser.send("SystemInfo.getProcessInfo").getAsJsonArray("processInfo")) {
            JsonObject process = each.getAsJsonObject();
            if (process.get("type").getAsString().equals("renderer")) {
                renderers.put(
                        Path.of("/proc", process.get("id").getAsString()),
                        1000 * process.get("cpuTime").getAsDouble());
            }
        }
        browser.detach();
        return renderers;
    }

    /** VmRSS is the memory that a process holds, and VmHWM the most that it has held. */
    private static double megabytes(Path process, String field) throws IOException {
        String status = Files.readString(process.resolve("status"));
        int from = status.indexOf(field) + field.length();
        return Double.parseDouble(status.substring(from, status.indexOf("kB", from))) * 1024 / 1e6;
    }

    private static Sample sample(List<Run> runs, ToDoubleFunction<Run> figure) {
        return new Sample(runs.stream().map(figure::applyAsDouble).toList());
    }

    private static String figures(Sample sample) {
        return PrintedTable.figures(sample.median(), sample.max());
    }
}
