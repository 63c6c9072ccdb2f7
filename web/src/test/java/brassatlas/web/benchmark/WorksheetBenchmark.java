package brassatlas.web.benchmark;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Chromium;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.play.Sizes;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The largest set, made in the form as a teacher makes it: writing its key, and printing its parts. Linux only. */
public final class WorksheetBenchmark extends BrowserTest {
    private static final int LONGEST_TASK_MILLIS = 100;
    private static final double LARGEST_KEY_MEGABYTES = 8.75;
    private static final int MOST_MEGABYTES = 500;
    private static final int PARTS_PRINTED = 6;
    private static final int PATIENCE_MILLIS = 200_000;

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
        Sizes.choose(tab, 9).button("Done").click();
        tab.role(AriaRole.TEXTBOX, "How many puzzles").fill("120");
        tab.role(AriaRole.TEXTBOX, "Weeks").fill("20");
        tab.button("Make the set").click();
        Locator download = page.locator(".set-actions > :last-child");
        download.waitFor();
        tab.settle();

        PrintedTable table = new PrintedTable("A set of 2,400 9x9s.", List.of("Work", "Measured", "Target"));
        Chromium.browser()
                .startTracing(
                        page,
                        new Browser.StartTracingOptions()
                                .setCategories(List.of("disabled-by-default-devtools.timeline")));
        Download key = page.waitForDownload(download::click);
        table.row(row("Key: longest task, ms", longestTask(Chromium.browser().stopTracing()), LONGEST_TASK_MILLIS));
        table.row(row("Key: size, MB", Files.size(key.path()) / 1e6, LARGEST_KEY_MEGABYTES));

        Locator parts = tab.role(AriaRole.COMBOBOX, "Pages to print");
        for (int part = 0; part < PARTS_PRINTED; part++) {
            parts.selectOption(String.valueOf(part));
            tab.print("A4");
            table.row(row("Part " + (part + 1) + ": peak memory, MB", peakMegabytes(), MOST_MEGABYTES));
        }
    }

    /** On the page's own thread, in milliseconds of processor time, which a busy machine does not stretch. */
    private static double longestTask(byte[] trace) {
        List<JsonObject> events = JsonParser.parseString(new String(trace, StandardCharsets.UTF_8))
                .getAsJsonObject()
                .getAsJsonArray("traceEvents")
                .asList()
                .stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
        List<JsonElement> pageThreads = events.stream()
                .filter(event -> String.valueOf(event.get("args")).contains("CrRendererMain"))
                .map(event -> event.get("tid"))
                .toList();
        return events.stream()
                .filter(event -> event.get("name").getAsString().equals("RunTask") && event.has("tdur"))
                .filter(event -> pageThreads.contains(event.get("tid")))
                .mapToDouble(event -> event.get("tdur").getAsDouble() / 1000)
                .max()
                .orElseThrow();
    }

    private static List<String> row(String work, double measured, double target) {
        return List.of(
                work,
                PrintedTable.figure(measured),
                PrintedTable.figure(target) + (measured <= target ? ", met" : ", missed"));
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
