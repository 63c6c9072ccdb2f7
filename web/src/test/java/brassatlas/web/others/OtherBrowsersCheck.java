package brassatlas.web.others;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Solver;
import brassatlas.web.browser.HostedSite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A whole game, and a screen from each download, in Firefox and in WebKit. It needs both installed, so it runs only when named. */
class OtherBrowsersCheck {
    private static final String DIGITS =
            "[...document.querySelectorAll('[role=gridcell]')].map(cell => cell.dataset.value || 0).join('')";
    private static final String WATCH_ERRORS = "addEventListener('error', event => self.failure = event.message)";
    private static final String AT_REST = """
            new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn))).then(() =>
              document.getAnimations().every(each =>
                each.playState !== 'running' || each.effect.getTiming().iterations === Infinity))""";

    private Pilot pilot;

    @Test
    void firefox() {
        play(new FirefoxPilot(), "firefox");
    }

    @Test
    void webKit() throws IOException {
        play(new WebKitPilot(), "webkit");
    }

    private void play(Pilot browser, String name) {
        pilot = browser;
        try (browser;
                HostedSite site = HostedSite.plain(HostedSite.BUILT)) {
            pilot.open(site.url("#/calcudoku"));
            await("//*[@role='grid']");
            pilot.evaluate(WATCH_ERRORS);
            // The sheet, whose foot names the puzzle, exists only while the page is being printed.
            pilot.evaluate("dispatchEvent(new Event('beforeprint'))");
            String sheet = pilot.evaluate("document.querySelector('.sheet-foot').textContent");
            pilot.evaluate("dispatchEvent(new Event('afterprint'))");
            Puzzle puzzle = PuzzleCode.parse(sheet.substring(sheet.lastIndexOf(' ') + 1))
                    .orElseThrow();
            Grid answer = new Solver().answers(puzzle).first();

            press("Hint");
            press("Show why");
            await(button("Apply"));
            photograph(name + "-hint");
            press("Apply");
            List<Integer> empty = emptyCells();
            enter(empty.get(0), answer);
            String halfway = pilot.evaluate(DIGITS);
            assertThat(halfway).isNotEqualTo(puzzle.givens().toString());

            reload();
            assertThat(pilot.evaluate(DIGITS)).isEqualTo(halfway);
            emptyCells().forEach(cell -> enter(cell, answer));
            await("//*[@role='grid'][@data-state='solved']");
            assertThat(pilot.evaluate(DIGITS)).isEqualTo(answer.toString());

            photograph(name + "-finish");

            Patience.await("the service worker", () -> isTrue("navigator.serviceWorker.controller !== null"));
            site.close();
            pilot.evaluate("location.hash = '#/mathrax/120'");
            await("//h1[.='Chart 120']");
            reload();
            photograph(name + "-offline");
            pilot.evaluate("location.hash = '#/learn'");
            await("//h1[contains(., 'Learn')]");
            pilot.evaluate("location.hash = '#/'");
            await("//h2[contains(., 'Today')]");
            photograph(name + "-home");
            pilot.evaluate("location.hash = '#/worksheets'");
            press("Make the set");
            await(button("Print"));
            photograph(name + "-set");
            press("Present");
            press("Next step");
            await("//h2[.='Where to look']");
            photograph(name + "-present");
            assertThat(pilot.evaluate("self.failure")).isEqualTo("undefined");

            pilot.open(site.url("embed.html#daily/mathrax/2026-01-05"));
            await("//*[@role='grid']");
            photograph(name + "-embed");
        }
    }

    private void photograph(String name) {
        Patience.await("the screen to come to rest", () -> isTrue(AT_REST));
        pilot.screenshot(Path.of("target/" + name + ".png"));
    }

    private void reload() {
        assertThat(pilot.evaluate("self.failure")).isEqualTo("undefined");
        pilot.reload();
        await("//*[@role='grid']");
        pilot.evaluate(WATCH_ERRORS);
    }

    private List<Integer> emptyCells() {
        String digits = pilot.evaluate(DIGITS);
        return IntStream.range(0, digits.length())
                .filter(cell -> digits.charAt(cell) == '0')
                .boxed()
                .toList();
    }

    private void enter(int cell, Grid answer) {
        pilot.click("(//*[@role='gridcell'])[" + (cell + 1) + "]");
        press(String.valueOf(answer.digit(cell)));
    }

    private void press(String name) {
        await(button(name));
        pilot.click(button(name));
    }

    private static String button(String name) {
        return "//button[@aria-label='" + name + "' or (not(@aria-label) and .='" + name + "')]";
    }

    private void await(String xpath) {
        Patience.await(xpath, () -> isTrue("document.evaluate(\"" + xpath + "\", document, null, 3).booleanValue"));
    }

    private boolean isTrue(String expression) {
        return pilot.evaluate(expression).equals("true");
    }
}
