package brassatlas.web.worksheet;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.charts.sat.SatProver;
import brassatlas.notation.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Pdf;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Media;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class WorksheetsIT extends BrowserTest {
    /** Boards that leave their page's puzzle area, and pages taller than US Letter within its margins. */
    private static final String COUNT_OVERFLOWS = """
            () => [...document.querySelectorAll('.worksheet .board')].filter(board => {
              const box = board.getBoundingClientRect(), slot = board.closest('.worksheet-slot').getBoundingClientRect();
              const page = board.closest('.worksheet').getBoundingClientRect();
              return box.width < 200 || box.left < slot.left || box.right > slot.right || box.top < slot.top
                  || box.bottom > slot.bottom || slot.bottom > page.bottom || page.height > 249 / 25.4 * 96;
            }).length""";

    @Test
    void sixtyPuzzlesPrintWholeAndWithoutTheirAnswers() throws IOException {
        Tab tab = open(Device.DESKTOP, "#/worksheets").night();
        Page page = tab.page();
        tab.button("5×5").click();
        page.getByLabel("Rise in level").check();
        tab.role(AriaRole.TEXTBOX, "How many puzzles").fill("60");
        tab.role(AriaRole.TEXTBOX, "Title").fill("W".repeat(60));
        tab.button("6").click();
        tab.button("Make the set").dblclick();
        PlaywrightAssertions.assertThat(page.locator(".worksheet .board")).hasCount(60);
        Pdf withoutAnswers = tab.print("A4");
        assertThat(withoutAnswers.pageCount()).isEqualTo(10);
        assertThat(withoutAnswers.text()).contains("Page10of10");

        page.getByLabel("Show answers").check();
        Locator answers = page.locator(".set-answers .board");
        PlaywrightAssertions.assertThat(answers).hasCount(60);
        page.evaluate(
                "() => addEventListener('beforeprint', () => self.digitsPrinted = document.querySelectorAll('.cell:not(.given) .digit').length)");
        assertThat(tab.print("A4").text()).isEqualTo(withoutAnswers.text());
        assertThat(page.evaluate("() => self.digitsPrinted")).isEqualTo(0);
        assertThat(tab.print("Letter").pageCount()).isEqualTo(10);

        PlaywrightAssertions.assertThat(answers).hasCount(60);
        List<?> shown = (List<?>)
                answers.evaluateAll(
                        "boards => boards.map(board => [...board.querySelectorAll('.digit')].map(digit => digit.textContent).join(''))");
        String file = Files.readString(page.waitForDownload(
                                () -> tab.button("Download answers").click())
                        .path())
                .replaceAll("\\s", "");
        List<String> fields = List.of(page.url().split("\\."));
        for (int i = 0; i < 60; i++) {
            Puzzle puzzle = PuzzleCode.parse(fields.get(fields.size() - 60 + i)).orElseThrow();
            String answer = SatProver.answers(puzzle).get(0).toString();
            assertThat(shown.get(i)).isEqualTo(answer);
            assertThat(file).containsPattern("Puzzle" + (i + 1) + ":5×5[A-Za-z]+" + answer);
        }
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(page.evaluate(COUNT_OVERFLOWS)).isEqualTo(0);
    }

    @Test
    void aTeacherMakesASetByTouchAndItsLinkOpensItElsewhere() {
        Tab tab = open(Device.SMALL_PHONE, "#/worksheets");
        Page page = tab.page();
        tab.button("Sealed cages").tap();
        tab.role(AriaRole.TEXTBOX, "How many puzzles").fill("4");
        tab.button("One more").tap();
        tab.role(AriaRole.TEXTBOX, "Title").fill("<i>Été</i> 100%");
        tab.assertAccessible();
        tab.button("Make the set").tap();
        PlaywrightAssertions.assertThat(page.locator(".worksheet h2"))
                .hasText(new String[] {"<i>Été</i> 100%", "<i>Été</i> 100%"});
        tab.assertAccessible();
        for (int perPage : List.of(6, 4, 2, 1)) {
            tab.button(String.valueOf(perPage)).tap();
            int pages = (5 + perPage - 1) / perPage;
            PlaywrightAssertions.assertThat(page.locator(".worksheet")).hasCount(pages);
            assertThat(tab.print("Letter").pageCount()).isEqualTo(pages);
        }
        PlaywrightAssertions.assertThat(page).hasURL(Pattern.compile("worksheets/1\\.1\\."));
        String route = page.url().substring(page.url().indexOf('#'));

        Tab elsewhere = open(Device.DESKTOP, route).night();
        assertThat(elsewhere.page().locator(".printout").textContent())
                .isEqualTo(page.locator(".printout").textContent());
        elsewhere.page().getByLabel("Show answers").press("Space");
        elsewhere.role(AriaRole.HEADING, "Answers").waitFor();
        elsewhere.assertAccessible();
        elsewhere.go(route.substring(0, route.length() - 3));
        PlaywrightAssertions.assertThat(elsewhere.page().getByRole(AriaRole.ALERT))
                .containsText("puzzle 5 of 5");
    }

    @Test
    void aLongSetShowsItsProgressAndCanBeCancelled() {
        Tab tab = open(Device.DESKTOP, "#/worksheets");
        tab.button("9×9").click();
        tab.button("Master").click();
        tab.role(AriaRole.TEXTBOX, "How many puzzles").fill("120");
        tab.button("Make the set").press("Enter");
        Locator progress = tab.page().getByRole(AriaRole.PROGRESSBAR);
        PlaywrightAssertions.assertThat(progress).hasAttribute("aria-valuenow", Pattern.compile("^[1-9]"));
        PlaywrightAssertions.assertThat(tab.button("Cancel")).isFocused();
        tab.press("Enter");
        PlaywrightAssertions.assertThat(progress).hasCount(0);
        PlaywrightAssertions.assertThat(tab.button("Make the set")).isFocused();
    }
}
