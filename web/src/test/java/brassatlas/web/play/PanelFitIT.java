package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.game.Fits;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Locator;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** No clue, list or verdict of the panel is cut off on a tight screen. */
class PanelFitIT extends BrowserTest {
    @Test
    void theLongestListOfALargeBoardFits() {
        var proved = Boards.dealt(Game.CALCUDOKU, 9, Level.HARD);
        Fits fits = Fits.among(proved.puzzle().givens());
        Cage longest = proved.puzzle().cages().stream()
                .max(Comparator.comparing(cage -> fits.combinations(cage).size()))
                .orElseThrow();
        Tab tab = open(Device.PHONE, Boards.route(proved));

        tab.tap(tab.cell(longest.firstCell())).tap(tab.button("Combinations"));

        assertThat(tab.page().locator(".chips.many")).isVisible();
        assertThat(tab.page().locator("[data-scrolls]")).hasCount(0);
        tab.assertNothingClippedAtAnySize();
    }

    @Test
    void theNumbersOfAShortListStandApart() {
        Tab tab = open(Device.PHONE, Boards.KEEN);

        tab.tap(tab.cell(0)).tap(tab.button("Combinations"));

        Locator sign = tab.page().locator(".chips.few .chip span").first();
        assertThat(sign).hasText("÷");
        assertThat(sign).isVisible();
    }

    @Test
    void cluesTotalsAndVerdictsFit() {
        var proved = Boards.dealt(Game.SEALED, 9, Level.EASY);
        Puzzle puzzle = proved.puzzle();
        int busiest = IntStream.range(0, 81)
                .boxed()
                .filter(cell -> !puzzle.isGiven(cell))
                .max(Comparator.comparing(cell -> puzzle.cluesAt(cell).size()))
                .orElseThrow();
        String wrong = String.valueOf(proved.answer().digit(busiest) % 9 + 1);
        Tab tab = open(Device.PHONE, Boards.route(proved));
        tab.board().waitFor();
        tab.assertNothingClippedAtAnySize();

        tab.tap(tab.cell(busiest)).press("Alt+" + wrong).assertNothingClippedAtAnySize();
        tab.press("s").assertNothingClippedAtAnySize();
        tab.press("k", "c").assertNothingClippedAtAnySize();
        tab.press("i").assertNothingClippedAtAnySize();
        tab.press("Escape").drag(tab.cell(0), tab.cell(8), tab.cell(17), tab.cell(9), tab.cell(18), tab.cell(26));
        tab.assertNothingClippedAtAnySize();
        tab.tap(tab.button("Menu")).assertNothingClippedAtAnySize();
    }

    @Test
    void aTwelveByTwelveIsPlayedWithNotesOnASmallPhone() {
        var proved = Boards.dealt(Game.CALCUDOKU, 12, Level.EASY);
        int cell = proved.puzzle().cages().get(0).firstCell();
        Tab tab = open(Device.ANDROID, Boards.route(proved));

        tab.tap(tab.cell(cell)).tap(tab.button("Notes")).tap(tab.button("12")).press("1", "0");
        assertThat(tab.cell(cell)).hasAttribute("data-notes", "10 12");
        assertThat(tab.page().locator(".large-notes")).hasText("10 12");
        tab.tap(tab.button("Notes")).press("1");
        assertThat(tab.cell(cell)).hasAttribute("data-value", "1");

        assertThat(tab.button("12").boundingBox().width).isGreaterThan(44);
        assertThat(tab.cell(cell).boundingBox().width).isGreaterThan(28);
        assertThat(tab.outOfReach()).isEmpty();
        tab.press("0", "f").assertNothingClippedAtAnySize();
    }
}
