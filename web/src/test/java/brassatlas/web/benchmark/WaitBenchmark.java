package brassatlas.web.benchmark;

import brassatlas.format.PuzzleCode;
import brassatlas.proof.Deal;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Values;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import brassatlas.web.browser.Chromium;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import com.google.gson.JsonElement;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** How long a player waits for the engine, in the page itself: from an action until its result shows. Workers start cold. */
final class WaitBenchmark {
    /** Each takes thousands of assumptions to prove, and seconds to rate. */
    private static final List<String> AWKWARD = List.of(
            "2c9hROjN6s952ybcoQ0M8S3kUGsBAyK9clAujV7CgDJ2oOnpZzQi54Oj9QZRc98AWvwGAOuyFU0Aau09kAegEURp0ri1",
            "2c9NO8kyIK2ggQwI96m9aQgz2z4OikwKIik8ye6hpx4AApOnBur2rin9Syg96Aeu08Wk8GrOg9WgBiuu9Z715Px4Uh9AZNx8OiFGF1xVZQX4"
                    + "lff4whIR4Zoaj8Cs8DYaNcJ5gYfAWkpO2kEV074J",
            "1c94cj6PQ02goPSfyggpesykOq444E222khV68F589c88Qy4AzAkk9IEI1AiwyI8");

    private static final String ONE_SLIP =
            "2c9MH72haii98we4hl5E8hAabf91p44Ei92l0myhQFowAh4q8niQx98Jt598JEeirZwY6H49od65USVkpdZZr52ONeom7SJh0kbQbLSAmGq2"
                    + "eBzOfu6bV3mAUAlwif0enHyAmLjR";
    private static final int DRILLS = 5;
    private static final int VERDICT_MILLIS = 500;

    private final Map<String, List<Wait>> waits = new LinkedHashMap<>();
    private final CDPSession browser = Chromium.browser().newBrowserCDPSession();

    /** The processor time is that of the workers' own threads, which a busy machine does not stretch. Linux only. */
    private record Wait(double millis, double cpuMillis) {}

    private WaitBenchmark() {}

    public static void main(String[] arguments) {
        Targets targets = new Targets();
        run(targets);
        targets.print();
    }

    static void run(Targets targets) {
        Map<String, List<Wait>> webAssembly = new WaitBenchmark().measure(HostedSite.plain(HostedSite.BUILT));
        Map<String, List<Wait>> javaScript = new WaitBenchmark().measure(HostedSite.strict(HostedSite.BUILT));
        PrintedTable table = new PrintedTable(
                "Waits: mean milliseconds / CPU milliseconds.", List.of("Wait", "WebAssembly", "JavaScript"));
        webAssembly.forEach((name, waits) -> {
            Wait quick = mean(waits);
            Wait slow = mean(javaScript.get(name));
            table.row(List.of(
                    name,
                    PrintedTable.figures(quick.millis, quick.cpuMillis),
                    PrintedTable.figures(slow.millis, slow.cpuMillis)));
            targets.judge(name + ": JavaScript over WebAssembly, CPU", slow.cpuMillis / quick.cpuMillis, 3);
            if (name.startsWith("drill")) {
                targets.judge(name + ": WebAssembly, ms", quick.millis, 200);
                targets.judge(name + ": JavaScript, ms", slow.millis, 600);
            } else if (name.startsWith("verdict")) {
                targets.judge(name + ": WebAssembly, ms", quick.millis, VERDICT_MILLIS);
                targets.judge(name + ": JavaScript, ms", slow.millis, VERDICT_MILLIS);
            }
        });
    }

    private Map<String, List<Wait>> measure(HostedSite site) {
        try (site) {
            for (int i = 0; i < AWKWARD.size(); i++) {
                String code = AWKWARD.get(i);
                String name = "awkward " + (i + 1);
                visit(site, "#/open", tab -> time("link, " + name, () -> tab.startGoing("#/play/" + code), board(tab)));
                visit(site, "#/open", tab -> open("Open, " + name, tab, code, board(tab)));
            }
            visit(
                    site,
                    "#/open",
                    tab -> open(
                            "Open, all as a set",
                            tab,
                            String.join("\n", AWKWARD),
                            tab.page().locator(".set-actions")));
            visit(
                    site,
                    "#/open",
                    tab -> time(
                            "verdict, awkward 3",
                            () -> tab.startGoing("#/workshop/" + AWKWARD.get(2)),
                            button(tab, "Play")));
            visit(site, "#/open", tab -> mend("one slip", tab, ONE_SLIP));
            for (int seed = 100; seed < 103; seed++) {
                String code = dealtWithSlip(Recipe.of(Game.CALCUDOKU, 12, Level.EXPERT), seed);
                visit(site, "#/open", tab -> mend("dealt 12x12s", tab, code));
            }
            for (CageSizes sizes : List.of(CageSizes.USUAL, CageSizes.LARGE)) {
                boolean hidden = sizes == CageSizes.USUAL;
                String code = dealtWithSlip(
                        new Recipe(
                                Game.CALCUDOKU,
                                12,
                                Level.HARD,
                                Recipe.ALL_OPERATIONS,
                                hidden,
                                sizes,
                                Values.ONE,
                                false),
                        200);
                visit(site, "#/open", tab -> mend(hidden ? "hidden 12x12" : "large cages", tab, code));
            }
            for (String technique : List.of("crossing-lines", "clue-pairs")) {
                for (int i = 0; i < DRILLS; i++) {
                    String lesson = "#/learn/" + technique + "/calcudoku";
                    visit(
                            site,
                            "#/learn",
                            tab -> time("drill, " + technique, () -> tab.startGoing(lesson + "/drills"), board(tab)));
                }
            }
        }
        browser.detach();
        return waits;
    }

    private void open(String name, Tab tab, String text, Locator result) {
        tab.role(AriaRole.TEXTBOX, "Open a code, link or puzzle").fill(text);
        time(name, tab.button("Open")::click, result);
    }

    private void mend(String name, Tab tab, String code) {
        Locator suggest = button(tab, "Suggest a fix");
        time("verdict, " + name, () -> tab.startGoing("#/workshop/" + code), suggest);
        time("fix, " + name, suggest::click, button(tab, "Take it"));
    }

    /** A puzzle whose largest sum, or hidden target, is one too high. */
    private static String dealtWithSlip(Recipe recipe, int seed) {
        Deal deal = new Dealer(new Solver()).deal(recipe, seed);
        Draft draft = Draft.of(((Deal.Dealt) deal).proved().puzzle());
        Cage sum = draft.cages().stream()
                .filter(cage -> cage.operation() == (recipe.hidden() ? Operation.HIDDEN : Operation.ADD))
                .max(Comparator.comparing(Cage::target))
                .orElseThrow();
        return PuzzleCode.write(draft.with(Cage.standard(sum.operation(), sum.target() + 1, sum.cells()))
                .puzzle()
                .orElseThrow());
    }

    private static void visit(HostedSite site, String start, Consumer<Tab> work) {
        try (Visitor visitor = new Visitor(site, Device.DESKTOP, options -> {})) {
            work.accept(visitor.open(start).settle());
        }
    }

    private void time(String name, Runnable action, Locator result) {
        double cpu = workerCpuMillis();
        long start = System.nanoTime();
        action.run();
        // Playwright's own wait looks less and less often, which would round the time up.
        while (result.count() == 0) {
            if (System.nanoTime() - start > 60e9) {
                throw new IllegalStateException("Nothing came of " + name);
            }
            result.page().waitForTimeout(25);
        }
        Wait wait = new Wait((System.nanoTime() - start) / 1e6, workerCpuMillis() - cpu);
        waits.computeIfAbsent(name, any -> new ArrayList<>()).add(wait);
    }

    /** Looking for an element by its role would keep the page busy. */
    private static Locator board(Tab tab) {
        return tab.page().locator("[role=grid]");
    }

    private static Locator button(Tab tab, String name) {
        return tab.page().locator("xpath=//button[normalize-space()='" + name + "']");
    }

    private double workerCpuMillis() {
        double nanos = 0;
        for (JsonElement process : browser.send("SystemInfo.getProcessInfo").getAsJsonArray("processInfo")) {
            Path threads = Path.of("/proc", process.getAsJsonObject().get("id").getAsString(), "task");
            for (File thread : Objects.requireNonNullElse(threads.toFile().listFiles(), new File[0])) {
                try {
                    if (Files.readString(thread.toPath().resolve("comm")).startsWith("DedicatedWorker")) {
                        nanos += Double.parseDouble(
                                Files.readString(thread.toPath().resolve("schedstat"))
                                        .split(" ", 2)[0]);
                    }
                } catch (IOException ended) {
                    // A thread may end while it is being read, and no worker does during a wait.
                }
            }
        }
        return nanos / 1e6;
    }

    private static Wait mean(List<Wait> waits) {
        return new Wait(
                new Sample(waits.stream().map(Wait::millis).toList()).mean(),
                new Sample(waits.stream().map(Wait::cpuMillis).toList()).mean());
    }
}
