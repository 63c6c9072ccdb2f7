package brassatlas.web.stress;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.web.browser.Device;
import brassatlas.web.browser.Fingers;
import brassatlas.web.browser.Tab;
import brassatlas.web.play.Boards;
import com.microsoft.playwright.Page;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Uses one tab as nobody would: touches, keys, routes, resizes and reloads, at random. */
final class Monkey {
    static final List<String> ROUTES = List.of(
            "#/",
            "#/mathrax",
            "#/mathrax/1",
            "#/mathrax/2",
            "#/mathrax/150",
            "#/calcudoku",
            "#/sealed",
            Boards.KEEN,
            Boards.MATHRAX,
            "#/play/nonsense",
            "#/daily/calcudoku/2026-12-25",
            "#/daily/mini/today",
            "#/archive",
            "#/saves",
            "#/open",
            "#/claim/nonsense",
            "#/replay/chart-1",
            "#/review/nonsense/latest",
            "#/activity",
            "#/help/mathrax",
            "#/help/calcudoku",
            "#/first/sealed",
            "#/about",
            "#/learn",
            "#/logbook",
            "#/set/1100010400000004w1njwd11006dp",
            "#/make",
            "#/workshop",
            "#/worksheets",
            "#/nowhere");

    private static final List<String> KEYS = List.of(
            ("1 2 3 4 1 2 3 4 5 6 9 0 ArrowUp ArrowDown ArrowLeft ArrowRight ArrowRight ArrowDown Enter Space Tab"
                            + " Shift+Tab Backspace Delete Escape Shift+Digit2 Control+z Control+Shift+z z y n n h h c i p r"
                            + " Shift+ArrowRight Shift+ArrowDown Alt+Digit1 Alt+Digit3 a l t f e Shift+E o o s s k d")
                    .split(" "));

    /** The middle of a control that a finger could reach, chosen by a number from 0 to 1. Other sites are left alone. */
    private static final String FIND_CONTROL = """
            share => {
              const scope = [...document.querySelectorAll('dialog[open]')].pop() ?? document;
              const kinds = 'button, a[href^="#"], input, textarea, summary, [role=gridcell]';
              const controls = [...scope.querySelectorAll(kinds)].filter(control => control.checkVisibility());
              const control = controls[Math.floor(share * controls.length)] ?? document.body;
              control.scrollIntoView({block: 'nearest', behavior: 'instant'});
              const box = control.getBoundingClientRect();
              return [box.x + box.width / 2, box.y + box.height / 2];
            }""";

    /** The puzzle's code and all its marks, where the board on screen is one that is being saved; else null. */
    private static final String SAVED_BOARD = """
            () => {
              // The sheet, whose foot names the puzzle, exists only while the page is being printed.
              dispatchEvent(new Event('beforeprint'));
              const code = document.querySelector('main:has(.printout .board-sheet) .sheet-foot')?.textContent;
              dispatchEvent(new Event('afterprint'));
              const grid = code && document.querySelector('main [role=grid][data-state=playing]');
              const bar = document.querySelector('main header');
              if (!grid || /practice/i.test(bar.textContent) || document.querySelector('dialog[open]')) return null;
              const marks = [...grid.querySelectorAll('[role=gridcell]')].map(c => c.dataset.value + '/' + c.dataset.notes);
              return [code, marks.join(' ')];
            }""";

    private final Tab tab;
    private final RandomGenerator dice;
    private final boolean reloads;
    private int boardsCompared;

    Monkey(Tab tab, RandomGenerator dice, boolean reloads) {
        this.tab = tab;
        this.dice = dice;
        this.reloads = reloads;
        // Neither of the browser's own dialogs may hold up the run, and a chooser's handle would keep its screen alive.
        tab.page().onFileChooser(chooser -> chooser.element().dispose());
        tab.page().addInitScript("window.print = () => {}");
        tab.page().evaluate("() => { window.print = () => {}; }");
    }

    int boardsCompared() {
        return boardsCompared;
    }

    /** Does one thing, and says what. */
    String act() {
        try {
            return actAtRandom();
        } catch (Fingers.Unanswered dropped) {
            // Chromium very rarely drops a touch while idle. A page that stays frozen fails here instead.
            tab.page().waitForFunction("() => document.querySelector('main')");
            tab.fingers().cancel();
            System.out.println("The browser dropped a touch: " + dropped.getMessage());
            return "dropped touch";
        }
    }

    private String actAtRandom() {
        int roll = dice.nextInt(100);
        if (roll < 42) {
            return touch();
        } else if (roll < 52) {
            return stroke();
        } else if (roll < 91) {
            String key = pick(KEYS);
            tab.press(key);
            return "key " + key;
        } else if (roll < 95) {
            String route = pick(ROUTES);
            visit(route);
            return route;
        } else if (roll < 97) {
            Device device = pick(List.of(Device.values()));
            tab.resize(device);
            return "resize to " + device;
        } else if (roll < 98) {
            tab.page().evaluate("() => { if (navigation.canGoBack) history.back(); }");
            return "back";
        }
        comeBack();
        return reloads ? "reload" : "leave and return";
    }

    void visit(String route) {
        tab.page().evaluate("route => { location.hash = route; }", route);
        tab.awaitScreen();
    }

    /** Reloads, or else leaves and returns, and fails if the board has lost anything. */
    void comeBack() {
        tab.settle();
        List<?> before = (List<?>) tab.page().evaluate(SAVED_BOARD);
        if (reloads) {
            tab.reload();
        } else {
            String route = (String) tab.page().evaluate("() => location.hash");
            visit("#/nowhere");
            visit(route);
        }
        List<?> after = (List<?>) tab.page().evaluate(SAVED_BOARD);
        // A game's own route shows its latest board, which the other tab may have changed.
        if (before != null && after != null && before.get(0).equals(after.get(0))) {
            assertThat(after).as("the board on coming back").isEqualTo(before);
            boardsCompared++;
        }
    }

    private String touch() {
        double[] at = control();
        for (int taps = dice.nextInt(8) == 0 ? 2 : 1; taps > 0; taps--) {
            tab.fingers().down(at[0], at[1]).up();
        }
        return "tap at " + Arrays.toString(at);
    }

    /** Now and then a second finger comes down, or the system takes the first away. */
    private String stroke() {
        double[] from = control();
        Page page = tab.page();
        Fingers fingers = tab.fingers().down(from[0], from[1]);
        double x = dice.nextDouble(page.viewportSize().width);
        double y = dice.nextDouble(page.viewportSize().height);
        fingers.moveTo(x, y);
        switch (dice.nextInt(5)) {
            case 0 -> fingers.down(from[0], from[1]).up().up();
            case 1 -> fingers.cancel();
            default -> fingers.up();
        }
        return "stroke from " + Arrays.toString(from);
    }

    private double[] control() {
        List<?> point = (List<?>) tab.page().evaluate(FIND_CONTROL, dice.nextDouble());
        return point.stream()
                .mapToDouble(number -> ((Number) number).doubleValue())
                .toArray();
    }

    private <T> T pick(List<T> options) {
        return options.get(dice.nextInt(options.size()));
    }
}
