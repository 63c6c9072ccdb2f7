package brassatlas.web.benchmark;

import brassatlas.engine.Deal;
import brassatlas.engine.Verdict;
import brassatlas.generate.Dealer;
import brassatlas.play.Move;
import brassatlas.play.Origin;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Recipe;
import brassatlas.screen.sitting.Sitting;
import brassatlas.solve.Solver;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.play.Boards;
import brassatlas.web.saves.Elsewhere;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.IntStream;

/** What the page's work costs in Chromium: among few and many saves, and early and late in a game. */
public final class SavesBenchmark extends BrowserTest {
    private static final int REPEATS = 20;
    private static final int SLOWDOWN = Integer.getInteger("slowdown", 4);
    private static final int ONE_UNFINISHED_IN = 10;

    /** Times each opening of a route up to the end of its drawing, which is a microtask after the event. */
    private static final String OPENINGS = """
            async ([route, repeats]) => {
              const times = [];
              for (let i = 0; i < 2 * repeats; i++) {
                history.replaceState(null, '', i % 2 ? route : '#/unknown');
                const start = performance.now();
                dispatchEvent(new Event('hashchange'));
                await null;
                if (i % 2) times.push(performance.now() - start);
                await new Promise(requestAnimationFrame);
              }
              return times;
            }""";

    /** Times entries up to the end of layout. Each is undone, so that the next has as many notes to clean up. */
    private static final String MOVES = """
            async ([index, repeats]) => {
              const times = [];
              const cell = () => document.querySelectorAll('[role=gridcell]')[index];
              const press = (key, code) =>
                  document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, code, bubbles: true}));
              const frame = () => new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)));
              for (let i = 0; i < repeats; i++) {
                const digit = 1 + i % 4;
                const start = performance.now();
                press('' + digit, 'Digit' + digit);
                await null;
                document.body.offsetHeight;
                times.push(performance.now() - start);
                if (cell().dataset.value != digit) throw new Error('No move was made');
                await frame();
                press('z', 'KeyZ');
                await frame();
              }
              return times;
            }""";

    private static final String CHARACTERS =
            "() => Object.entries(localStorage).reduce((sum, [key, value]) => sum + key.length + value.length, 0)";

    public static void main(String[] arguments) {
        Table moves = new Table(
                "A move on a 9x9 full of notes, with the processor slowed " + SLOWDOWN
                        + " times. Half a frame is 8.3 ms.",
                List.of("Moves made before", "Median / p95 in ms"));
        for (int made : List.of(50, 5000)) {
            try (SavesBenchmark benchmark = new SavesBenchmark()) {
                moves.row(List.of("" + made, benchmark.measureMoveAfter(made)));
            }
        }
        Table table = new Table(
                "6x6 Calcudokus, one in ten half played and the rest finished. Median / p95 in ms.",
                List.of("Saves", "Characters stored", "Home", "A move", "Saved boards"));
        for (int saves : List.of(20, 2000)) {
            try (SavesBenchmark benchmark = new SavesBenchmark()) {
                table.row(benchmark.measure(saves));
            }
        }
    }

    private String measureMoveAfter(int moves) {
        Verdict.Proved proved = Boards.dealt(Game.CALCUDOKU, 9, Level.HARD);
        Elsewhere device = new Elsewhere();
        Sitting sitting = device.play(proved, Origin.PLAIN, 0);
        List<Move.Change> notes = IntStream.range(0, 81)
                .filter(cell -> !proved.puzzle().isGiven(cell))
                .mapToObj(cell -> new Move.Change(cell, 0, Digits.upTo(9)))
                .toList();
        int cell = notes.get(notes.size() / 2).cell();
        for (int move = 1; move < moves; move++) {
            sitting.play(new Move(List.of(new Move.Change(cell, 1 + move % 9, Digits.NONE))));
        }
        sitting.play(new Move(notes));
        Tab tab = device.copyTo(open(Device.PHONE, "#/")).go(Boards.route(proved));
        tab.cell(cell).click();
        JsonObject slowdown = new JsonObject();
        slowdown.addProperty("rate", SLOWDOWN);
        tab.devTools().send("Emulation.setCPUThrottlingRate", slowdown);
        return timed(tab, MOVES, List.of(cell, 5 * REPEATS));
    }

    private List<String> measure(int saves) {
        Tab tab = stocked(saves).copyTo(open(Device.DESKTOP, "#/")).reload();
        Object characters = tab.page().evaluate(CHARACTERS);
        String home = timed(tab, OPENINGS, List.of("#/", REPEATS));
        tab.go(Boards.KEEN).cell(0).click();
        String move = timed(tab, MOVES, List.of(0, 5 * REPEATS));
        tab.go("#/saves").button("Restore").waitFor();
        return List.of("" + saves, "" + characters, home, move, timed(tab, OPENINGS, List.of("#/saves", REPEATS)));
    }

    /** The first run only warms up. */
    private static String timed(Tab tab, String script, Object argument) {
        tab.page().evaluate(script, argument);
        Sample sample = new Sample(((List<?>) tab.page().evaluate(script, argument))
                .stream().map(time -> ((Number) time).doubleValue()).toList());
        return Table.figures(sample.median(), sample.p95());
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
