package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Pdf;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintIT extends BrowserTest {
    private static final int WHITE = 0xffffff;

    @Test
    void theBrowsersOwnPrintGivesTheCleanSheetInBlackOnWhiteWhateverIsOnScreen() {
        Tab tab = open(Device.PHONE, Boards.route(Boards.dealt(Game.SEALED, 9, Level.EASY)));
        int empty = tab.digits().indexOf('0');
        int[] untouched = tab.print("A4").pixels();

        tab.night().tap(tab.cell(empty)).press("1", "ArrowDown", "n", "2", "3").tap(tab.button("Menu"));
        assertThat(tab.cell(empty)).hasAttribute("data-value", "1");
        Pdf printed = tab.print("A4");

        int[] pixels = printed.pixels();
        assertThat(Arrays.equals(pixels, untouched))
                .as("the same sheet as before any move")
                .isTrue();
        assertThat(Arrays.stream(pixels)
                        .filter(pixel -> Math.abs((pixel >> 16) - (pixel & 0xff)) > 2)
                        .count())
                .as("coloured pixels")
                .isZero();
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel == WHITE).count() * 100 / pixels.length)
                .as("per cent of the page left white")
                .isBetween(75L, 97L);
        assertThat(printed.text()).startsWith("Sealedcages9×9Easy").doesNotContain("Undo", "Menu");
        assertThat(printed.pageCount()).isOne();
        assertThat(tab.resize(Device.LANDSCAPE).print("Letter").pageCount()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"CALCUDOKU, A4", "MATHRAX, Letter"})
    void theSheetHoldsThePlayersDigitsAndNotesOnlyWhenAsked(Game game, String paper) {
        Tab tab = open(Device.DESKTOP, Boards.route(Boards.dealt(game, 6, Level.EASY)));
        String givens = tab.digits();
        tab.cell(givens.indexOf('0')).click();
        tab.press("6", "n").cell(givens.lastIndexOf('0')).click();
        tab.press("5");
        String played = tab.digits();
        String notes = tab.cell(givens.lastIndexOf('0')).getAttribute("data-notes");
        Locator digits = tab.role(AriaRole.CHECKBOX, "Include my digits");
        Locator withNotes = tab.role(AriaRole.CHECKBOX, "Include my notes");

        tab.button("Print board").click();
        assertThat(tab.dialog()).containsText("100% scale, with headers and footers turned off");
        String clean = tab.print(paper).text();
        assertThat(sheet(tab, ".digit")).isEqualTo(givens.replace("0", ""));
        assertThat(sheet(tab, ".note")).isEmpty();

        withNotes.check();
        assertThat(sheet(tab, ".digit")).isEqualTo(givens.replace("0", ""));
        assertThat(sheet(tab, ".note")).isEqualTo(notes).contains("5");
        digits.check();
        assertThat(sheet(tab, ".digit")).isEqualTo(played.replace("0", ""));
        Pdf full = tab.print(paper);
        assertThat(full.text()).hasSize(clean.length() + 1 + notes.length());
        assertThat(full.pageCount()).isOne();

        tab.page().evaluate("() => { window.print = () => window.printed = true; }");
        tab.button("Print").click();
        assertThat(tab.page().evaluate("() => window.printed")).isEqualTo(true);
        tab.press("Escape");
        assertThat(tab.digits()).isEqualTo(played);
        assertThat(tab.board()).hasAttribute("data-state", "playing");
        assertThat(tab.print(paper).text()).isEqualTo(clean);

        tab.button("Print board").click();
        assertThat(digits).not().isChecked();
        assertThat(withNotes).not().isChecked();
    }

    @Test
    void onAPhoneItIsInTheMenuAndItsPreviewIsAccessible() {
        Tab tab = open(Device.SMALL_PHONE, "#/mathrax/1");
        tab.tap(tab.button("Menu"));
        Locator item = tab.dialog().getByText("Print board");
        assertThat(item).isInViewport();

        tab.tap(item).assertAccessible().night().assertAccessible();

        assertThat(tab.button("Print")).isInViewport();
    }

    private static String sheet(Tab tab, String parts) {
        return String.join("", tab.page().locator(".printout " + parts).allTextContents())
                .replaceAll("\\D", "");
    }

    @Test
    void thePreviewOfAPausedBoardSaysWhyItIsHidden() {
        Tab paused = open(Device.PHONE, Boards.KEEN);
        paused.tap(paused.button("Pause"));
        Boards.fromMenu(paused, "Print board");

        assertThat(paused.dialog()).containsText("The board is paused");
        assertThat(paused.dialog().locator(".board")).isHidden();
    }
}
