package brassatlas.web.benchmark;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The largest set, made in the form as a teacher makes it: writing its key, and printing its parts. Linux only. */
public final class WorksheetBenchmark extends BrowserTest {
    private static final int LONGEST_TASK_MILLIS = 100;
    private static final double LARGEST_KEY_MEGABYTES = 8.75;
    private static final int MOST_MEGABYTES = 500;
    private static final int PARTS_PRINTED = 3;
    private static final int PATIENCE_MILLIS = 200_000;

    /** A timer fires only between tasks, so the longest wait for one is at least the longest task. */
    private static final String WATCH_TASKS = """
            () => {
              let last = performance.now();
              self.longestTask = 0;
              self.watcher = setInterval(() => {
                self.longestTask = Math.max(self.longestTask, performance.now() - last);
                last = performance.now();
              });
            }""";

    private static final String LONGEST_TASK =
            "() => new Promise(done => setTimeout(() => { clearInterval(self.watcher); done(self.longestTask); }, 20))";

    public static void main(String[] arguments) throws IOException {
        try (WorksheetBenchmark benchmark = new WorksheetBenchmark()) {
            benchmark.measure();
        }
    }

    private void measure() throws IOException {
        Tab tab = open(Device.DESKTOP, "#/worksheets");
        Page page = tab.page();
        page.setDefaultTimeout(PATIENCE_MILLIS);
        page.locator(".plan-kind").click();
        List.of("9×9", "Done").forEach(name -> tab.button(name).click());
        tab.role(AriaRole.TEXTBOX, "How many puzzles").fill("120");
        tab.role(AriaRole.TEXTBOX, "Weeks").fill("20");
        tab.button("Make the set").click();
        Locator download = page.locator(".set-actions > :last-child");
        download.waitFor();
        tab.settle();

        Table table = new Table("A set of 2,400 9x9s.", List.of("Work", "Measured", "Target"));
        page.evaluate(WATCH_TASKS);
        Download key = page.waitForDownload(download::click);
        table.row(row(
                "Key: longest task, ms", ((Number) page.evaluate(LONGEST_TASK)).doubleValue(), LONGEST_TASK_MILLIS));
        table.row(row("Key: size, MB", Files.size(key.path()) / 1e6, LARGEST_KEY_MEGABYTES));

        Locator parts = tab.role(AriaRole.COMBOBOX, "Pages to print");
        for (int part = 0; part < PARTS_PRINTED; part++) {
            parts.selectOption(String.valueOf(part));
            tab.print("A4");
            table.row(row("Part " + (part + 1) + ": peak memory, MB", peakMegabytes(), MOST_MEGABYTES));
        }
    }

    private static List<String> row(String work, double measured, double target) {
        return List.of(
                work, Table.figure(measured), Table.figure(target) + (measured <= target ? ", met" : ", missed"));
    }

    /** The most that any one of the browser's processes has had resident since it started. */
    private static double peakMegabytes() throws IOException {
        double peak = 0;
        for (ProcessHandle process : ProcessHandle.current().descendants().toList()) {
            if (process.info().command().orElse("").contains("chrom")) {
                for (String line : Files.readAllLines(Path.of("/proc", String.valueOf(process.pid()), "status"))) {
                    if (line.startsWith("VmHWM:")) {
                        peak = Math.max(peak, Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1e6);
                    }
                }
            }
        }
        return peak;
    }
}
