package brassatlas.web.benchmark;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.play.Boards;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.ArrayList;
import java.util.List;

/**
 * The main thread's CPU time for a real touch on the pad and on Undo, on a 9×9 full of notes: everything from the
 * finger's landing until the next, so painting, saving and the clock's ticks count. The pages take turns, so that they
 * meet the same load.
 */
final class TapBenchmark extends BrowserTest {
    private static final int WARM_UP = 10;
    private static final int ROUNDS = 12;
    private static final int PAIRS_A_ROUND = 3;
    private static final double TARGET = 1.5;
    private static final int HELD_MILLIS = 50;

    /** Long enough for a pressed button to be drawn released. */
    private static final int REST_MILLIS = 200;

    private static final int LONG_GAME = 5000;

    /** It ends on a middle cell, whose entry clears the most notes. */
    private static final String FILL = """
            async moreMoves => {
              const press = (key, code) =>
                  document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, code, bubbles: true}));
              const cells = [...document.querySelectorAll('[role=gridcell]:not([aria-readonly])')];
              cells[0].focus();
              press('n', 'KeyN');
              for (let move = 0; move < moreMoves; move++) press('1', 'Digit1');
              for (const cell of cells) {
                cell.focus();
                for (let digit = 1; digit <= 9; digit++) press('' + digit, 'Digit' + digit);
                await null;
              }
              press('n', 'KeyN');
              cells[cells.length >> 1].focus();
              if (cells.some(cell => cell.dataset.notes !== '123456789')) throw new Error('The notes are not full');
            }""";

    private static final String ONE_BUTTON = """
            <meta name=viewport content="width=device-width"><button onclick="this.textContent++">0</button>""";

    /** A page, and the times of its taps on each of two buttons. */
    private record Subject(String name, Tab tab, List<BoundingBox> buttons, List<List<Double>> times) {
        static Subject of(String name, Tab tab, Locator first, Locator second) {
            JsonObject clock = new JsonObject();
            clock.addProperty("timeDomain", "threadTicks");
            tab.devTools().send("Performance.enable", clock);
            return new Subject(
                    name,
                    tab,
                    List.of(first.boundingBox(), second.boundingBox()),
                    List.of(new ArrayList<>(), new ArrayList<>()));
        }

        double mean(int button) {
            return new Sample(times.get(button)).mean();
        }

        double mean() {
            return (mean(0) + mean(1)) / 2;
        }
    }

    private final String route = Boards.route(Boards.dealt(Game.CALCUDOKU, 9, Level.HARD));

    void run(Targets targets) throws InterruptedException {
        Subject early = board("A 9x9", 0);
        Subject late = board("A 9x9, " + LONG_GAME + " moves on", LONG_GAME);
        Subject floor = oneButton();
        List<Subject> subjects = List.of(floor, early, late);
        for (int round = 0; round <= ROUNDS; round++) {
            for (Subject subject : subjects) {
                for (int tap = 0; tap < 2 * (round == 0 ? WARM_UP : PAIRS_A_ROUND); tap++) {
                    double millis = timeTap(subject, tap % 2);
                    if (round > 0) {
                        subject.times.get(tap % 2).add(millis);
                    }
                }
            }
        }
        requireThatTapsAct(early);
        PrintedTable table =
                new PrintedTable("Mean ms of the main thread's CPU time for a tap.", List.of("Page", "Pad", "Undo"));
        for (Subject subject : subjects) {
            table.row(
                    List.of(subject.name, PrintedTable.figure(subject.mean(0)), PrintedTable.figure(subject.mean(1))));
        }
        for (Subject subject : List.of(early, late)) {
            targets.judge(subject.name + ": a tap on the pad, over one button", subject.mean(0) / floor.mean(), TARGET);
            targets.judge(subject.name + ": a tap on Undo, over one button", subject.mean(1) / floor.mean(), TARGET);
        }
    }

    private Subject board(String name, int moreMoves) {
        Tab tab = openWithMotion(route);
        tab.page().evaluate(FILL, moreMoves);
        return Subject.of(name, tab, tab.button("5"), tab.button("Undo"));
    }

    private Subject oneButton() {
        Tab tab = openWithMotion("#/");
        tab.page().navigate("about:blank");
        tab.page().setContent(ONE_BUTTON);
        return Subject.of("One button", tab, tab.button("0"), tab.button("0"));
    }

    /** The tests' script that watches each tap would add to its cost. */
    private Tab openWithMotion(String at) {
        return visitor(Device.PHONE, options -> options.setReducedMotion(ReducedMotion.NO_PREFERENCE))
                .unwatched()
                .go(at);
    }

    private static double timeTap(Subject subject, int button) throws InterruptedException {
        BoundingBox box = subject.buttons.get(button);
        double start = cpuMillis(subject.tab);
        subject.tab.fingers().down(box.x + box.width / 2, box.y + box.height / 2);
        Thread.sleep(HELD_MILLIS);
        subject.tab.fingers().up();
        Thread.sleep(REST_MILLIS);
        return cpuMillis(subject.tab) - start;
    }

    private static void requireThatTapsAct(Subject subject) throws InterruptedException {
        String before = subject.tab.digits();
        timeTap(subject, 0);
        boolean entered = !subject.tab.digits().equals(before);
        timeTap(subject, 1);
        if (!entered || !subject.tab.digits().equals(before)) {
            throw new IllegalStateException("The taps did not enter a digit and undo it.");
        }
    }

    private static double cpuMillis(Tab tab) {
        for (JsonElement metric : tab.devTools().send("Performance.getMetrics").getAsJsonArray("metrics")) {
            if (metric.getAsJsonObject().get("name").getAsString().equals("ThreadTime")) {
                return 1000 * metric.getAsJsonObject().get("value").getAsDouble();
            }
        }
        throw new IllegalStateException("This Chromium does not report its thread's time.");
    }
}
