package brassatlas.web.benchmark;

import brassatlas.game.Origin;
import brassatlas.proof.Deal;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Recipe;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import brassatlas.store.Backup;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.logbook.Elsewhere;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.FileChooser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What opening a screen costs in Chromium, among few and many saves, and what restoring a large backup does. */
public final class SavesBenchmark extends BrowserTest {
    private static final int REPEATS = 20;
    private static final int BOARDS_RESTORED = 7_500;
    private static final int DAMAGED_CHARACTERS = 11_000_000;
    private static final int PATIENCE_MILLIS = 120_000;
    private static final int ONE_UNFINISHED_IN = 10;

    /** Times each opening of a route up to the end of its drawing, which is a microtask after the event. */
    private static final String OPENINGS = """
            async ([route, repeats]) => {
              const times = [];
              for (let i = 0; i < 2 * repeats; i++) {
                history.replaceState(null, '', i % 2 ? route : '#/unknown');
                const start = performance.now();
                dispatchEvent(new Event('popstate'));
                await null;
                if (i % 2) times.push(performance.now() - start);
                await new Promise(requestAnimationFrame);
              }
              return times;
            }""";

    private static final String CHARACTERS =
            "() => Object.entries(localStorage).reduce((sum, [key, value]) => sum + key.length + value.length, 0)";

    public static void main(String[] arguments) throws IOException {
        PrintedTable table = new PrintedTable(
                "6x6 Calcudokus, one in ten half played and the rest finished. Median / p95 in ms.",
                List.of("Saves", "Characters stored", "Home", "Saved boards"));
        for (int saves : List.of(20, 2000)) {
            try (SavesBenchmark benchmark = new SavesBenchmark()) {
                table.row(benchmark.measure(saves));
            }
        }
        PrintedTable restores = new PrintedTable(
                "Choosing a backup under Restore, until the page answers. In ms.",
                List.of("File", "Characters", "Processor time", "Wall time"));
        String backup = Backup.file(stocked(BOARDS_RESTORED).library()).text();
        try (SavesBenchmark benchmark = new SavesBenchmark()) {
            restores.row(benchmark.restore("7,500 boards", backup, "Backup restored"));
            for (int lines : List.of(1, 7_500, 1_500_000)) {
                String line = "save " + "A".repeat(DAMAGED_CHARACTERS / lines - "save \n".length()) + "\n";
                restores.row(benchmark.restore(
                        lines + " damaged lines",
                        "Brass Atlas backup 1\n" + line.repeat(lines) + "end\n",
                        "has been damaged"));
            }
        }
    }

    private List<String> restore(String name, String file, String answer) throws IOException {
        Path path = Files.writeString(Files.createTempFile("backup", ".txt"), file);
        Tab tab = open(Device.DESKTOP, "#/saves");
        tab.page().setDefaultTimeout(PATIENCE_MILLIS);
        FileChooser chooser = tab.page().waitForFileChooser(tab.button("Restore")::click);
        CDPSession tools = tab.devTools();
        JsonObject byThread = new JsonObject();
        byThread.addProperty("timeDomain", "threadTicks");
        tools.send("Performance.enable", byThread);
        double before = processorMillis(tools);
        long start = System.nanoTime();
        chooser.setFiles(path);
        tab.page().getByText(answer).first().waitFor();
        double wall = (System.nanoTime() - start) / 1e6;
        Files.delete(path);
        return List.of(
                name,
                "" + file.length(),
                PrintedTable.figure(processorMillis(tools) - before),
                PrintedTable.figure(wall));
    }

    /** Of the page's own thread, which a busy machine does not stretch. */
    private static double processorMillis(CDPSession tools) {
        return tools.send("Performance.getMetrics").getAsJsonArray("metrics").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(metric -> metric.get("name").getAsString().equals("TaskDuration"))
                .mapToDouble(metric -> 1000 * metric.get("value").getAsDouble())
                .sum();
    }

    private List<String> measure(int saves) {
        Tab tab = stocked(saves).copyTo(open(Device.DESKTOP, "#/")).reload();
        Object characters = tab.page().evaluate(CHARACTERS);
        String home = timed(tab, OPENINGS, List.of("#/", REPEATS));
        tab.go("#/saves").button("Restore").waitFor();
        return List.of("" + saves, "" + characters, home, timed(tab, OPENINGS, List.of("#/saves", REPEATS)));
    }

    /** The first run only warms up. */
    private static String timed(Tab tab, String script, Object argument) {
        tab.page().evaluate(script, argument);
        Sample sample = new Sample(((List<?>) tab.page().evaluate(script, argument))
                .stream().map(time -> ((Number) time).doubleValue()).toList());
        return PrintedTable.figures(sample.median(), sample.p95());
    }

    private static Elsewhere stocked(int saves) {
        Elsewhere device = new Elsewhere();
        Dealer dealer = new Dealer(new Solver());
        for (int seed = 0; seed < saves; seed++) {
            Deal.Dealt dealt = (Deal.Dealt) dealer.deal(Recipe.of(Game.CALCUDOKU, 6, Level.EASY), seed);
            device.play(dealt.proved(), Origin.PLAIN, seed % ONE_UNFINISHED_IN == ONE_UNFINISHED_IN - 1 ? 18 : 36);
            device.pass(60_000);
        }
        return device;
    }
}
