package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.text.PuzzleWords;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ForcedColors;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The board fits, stays put and can be read, on every screen. */
class LayoutIT extends BrowserTest {
    /** Labels that meet each other, notes or a seal, and seals whose text runs over their edge. */
    private static final String OVERLAPS = """
            () => {
              const boxes = selector => [...document.querySelectorAll(selector)].map(e => [e.textContent, e.getBoundingClientRect()]);
              const found = [];
              const texts = [...document.querySelectorAll('.live .cage-label')].map(text => {
                const scale = text.getScreenCTM().a, em = text.getAttribute('font-size') * scale, line = text.getBoundingClientRect();
                const baseline = text.getScreenCTM().f + text.getAttribute('y') * scale;
                return [text.textContent, new DOMRect(line.left + 0.05 * em, baseline - 0.73 * em, line.width - 0.1 * em, 0.73 * em)];
              });
              const canvas = document.querySelector('.live canvas'), board = canvas.getBoundingClientRect();
              const notes = new OffscreenCanvas(board.width, board.height).getContext('2d', {willReadFrequently: true});
              notes.drawImage(canvas, 0, 0, board.width, board.height);
              texts.forEach(([name, a], i) => {
                if (notes.getImageData(a.left - board.left, a.top - board.top, a.width, a.height).data.some(Boolean)) found.push(name + ' on a note');
                texts.slice(i + 1).forEach(([other, b]) => {
                  if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.3
                      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.3) found.push(name + ' on ' + other);
                });
                boxes('.live .seal .face').forEach(([, seal]) => {
                  const r = seal.width / 2, x = seal.left + r, y = seal.top + r;
                  if (Math.hypot(Math.max(a.left - x, 0, x - a.right), Math.max(a.top - y, 0, y - a.bottom)) < r - 0.3) found.push(name + ' on a seal');
                });
              });
              document.querySelectorAll('.live .seal').forEach(seal => {
                if (seal.querySelector('text').getBBox().width > seal.querySelector('.face').getBBox().width) found.push(seal.textContent);
              });
              return found;
            }""";

    /** All that marks a cell apart from colour. */
    private static final String SHAPE = """
            cell => {
              const middle = box => [box.left + box.width / 2, box.top + box.height / 2].map(Math.round).join();
              const around = [...document.querySelectorAll('.live .selection')]
                  .filter(line => middle(line.getBoundingClientRect()) === middle(cell.getBoundingClientRect()));
              return [...cell.querySelectorAll('path, text'), ...around].map(mark => getComputedStyle(mark))
                  .map(style => [style.fontWeight, style.strokeWidth, style.strokeDasharray]).join();
            }""";

    @Test
    void theWholeBoardShowsAndEveryControlCanBeHitAlsoWithLargeText() {
        Tab tab = open(Device.PHONE, Boards.route(Boards.dealt(Game.SEALED, 9, Level.EASY)));
        assertThat(tab.board()).isVisible();
        BoundingBox atRest = tab.board().boundingBox();
        tab.tap(tab.button("Hint")).tap(tab.button("Show why"));
        assertThat(tab.button("Apply")).isVisible();
        assertThat(tab.board().boundingBox()).usingRecursiveComparison().isEqualTo(atRest);

        for (String textSize : List.of("100%", "200%")) {
            tab.page().evaluate("size => document.documentElement.style.fontSize = size", textSize);
            for (Device device : Device.values()) {
                assertThat(tab.resize(device).outOfReach())
                        .as("%s at %s", device, textSize)
                        .isEmpty();
            }
        }
        tab.resize(Device.SMALL_PHONE);
        assertThat(widthOnceShown(tab.go("#/"), ".daily")).as("Home").isEqualTo(320);
        assertThat(widthOnceShown(tab.go("#/mathrax"), ".chart"))
                .as("the atlas")
                .isEqualTo(320);
    }

    /** A screen's code may still be loading, and it is not the stand-in that is to be measured. */
    private static Object widthOnceShown(Tab tab, String selector) {
        tab.page().locator(selector).first().waitFor();
        return tab.settle().page().evaluate("() => document.documentElement.scrollWidth");
    }

    @Test
    void nothingCoversAnythingOnALargeBoardFullOfNotes() {
        Tab tab = open(Device.SMALL_PHONE, "#/");
        for (Game game : Game.values()) {
            tab.go(Boards.route(Boards.dealt(game, 9, Level.HARD)));
            assertThat(tab.page()).hasTitle(PuzzleWords.game(game) + " · Brass Atlas");
            Boards.fromMenu(tab, "Fill notes");
            tab.page().locator(".cell:not([data-notes=''])").nth(40).waitFor();
            assertThat(Boards.inkedCells(tab)).hasSizeGreaterThan(40);
            tab.page().evaluate("() => document.fonts.ready");

            assertThat((List<?>) tab.page().evaluate(OVERLAPS)).as("%s", game).isEmpty();
        }
    }

    @Test
    void givenEntryClashSelectionAndHintDifferByMoreThanColour() {
        Tab tab = open(Device.DESKTOP, Boards.MATHRAX);
        tab.page().emulateMedia(new Page.EmulateMediaOptions().setForcedColors(ForcedColors.ACTIVE));
        tab.button("Hint").click();
        Object hint = tab.page()
                .locator(".is-focus:not(.is-cursor):not(.given)")
                .first()
                .evaluate(SHAPE);
        tab.press("2", "ArrowRight", "2", "ArrowRight", "4", "ArrowRight");

        assertThat(List.of(hint, shape(tab, 16), shape(tab, 2), shape(tab, 1), shape(tab, 3)))
                .doesNotHaveDuplicates();
    }

    private static Object shape(Tab tab, int cell) {
        return tab.cell(cell).evaluate(SHAPE);
    }

    @Test
    void aSmallBoardsMenuIsShortAndTheRestIsUnderMore() {
        Tab tab = open(Device.ANDROID, Boards.KEEN);
        Locator items = tab.dialog().locator(".menu > button");

        assertThat(tab.page().locator(".tool")).hasText(new String[] {"Undo", "Redo", "Notes", "Check", "Hint"});
        tab.tap(tab.button("Menu")).assertNothingClippedAtAnySize();
        assertThat(items.allInnerTexts())
                .containsExactly(
                        "New",
                        "Restart",
                        "Fill notes",
                        "Suppose",
                        "Highlight",
                        "Rules",
                        "Settings",
                        "Share",
                        "Print board");
        tab.tap(tab.button("More")).assertNothingClippedAtAnySize();
        assertThat(items.allInnerTexts())
                .containsExactly("Mode", "Colour cells", "Select several", "Enlarge", "Embed or save");
    }

    @Test
    void theCheckForClippedTextFindsIt() {
        Tab tab = open(Device.PHONE, Boards.KEEN);
        tab.board().waitFor();
        tab.assertNothingClipped();

        tab.page().locator(".panel").evaluate("panel => panel.style.maxHeight = '2em'");

        assertThatThrownBy(tab::assertNothingClipped).hasMessageContaining("Tap a cell");
    }
}
