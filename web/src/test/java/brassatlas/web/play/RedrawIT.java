package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ForcedColors;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The play screen changes no more of the page than it must, and what it keeps does not go stale. */
class RedrawIT extends BrowserTest {
    private static final String WATCH = """
            () => {
              self.changes = [];
              const place = node => node.closest('.cell') ? 'cell ' + node.closest('.cell').dataset.cell
                  : node.closest('.clock, .board, .pad, .tools, .panel, .messages, html').classList[0];
              new MutationObserver(records => changes.push(...records.map(({target, type, attributeName}) =>
                  place(target instanceof Text ? target.parentNode : target) + ': ' + (attributeName || type))))
                .observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
            }""";

    /** Whether the canvas has so many pixels to each of the page's, and its strongest ink is this colour. */
    private static final String PAINTED = """
            ([scale, ink]) => {
              const canvas = document.querySelector('.live canvas');
              const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
              copy.drawImage(canvas, 0, 0);
              const pixels = copy.getImageData(0, 0, canvas.width, canvas.height).data;
              const solid = pixels.findIndex((alpha, at) => at % 4 === 3 && alpha === 255);
              return canvas.width === scale * canvas.offsetWidth && pixels.slice(solid - 3, solid).join() === ink;
            }""";

    @Test
    void aTickOfTheClockChangesOneTextNode() {
        Tab tab = open(Device.PHONE, Boards.KEEN).settle();
        assertThat(tab.page().locator("[aria-live=polite]")).not().isEmpty();
        tab.page().evaluate(WATCH);

        tab.page().waitForFunction("() => changes.length >= 2");

        assertThat(changes(tab)).containsOnly("clock: characterData");
        assertThat(tab.page().locator(".printout").count()).isZero();
    }

    @Test
    void aTapTouchesOnlyTheCellsThatItChanges() {
        Tab tab = fullOfNotes(Game.CALCUDOKU);
        String digit = chooseAMiddleCell(tab);
        tab.page().evaluate(WATCH);

        for (String button : List.of(digit, "Undo")) {
            List<?> before = notes(tab);
            List<String> changes = changes(tab.tap(tab.button(button)).settle());
            List<?> after = notes(tab);

            for (int cell = 0; cell < after.size(); cell++) {
                if (!after.get(cell).equals(before.get(cell))) {
                    assertThat(changes.remove("cell " + cell + ": data-notes")).isTrue();
                    assertThat(changes.remove("cell " + cell + ": aria-label")).isTrue();
                }
            }
            changes.removeIf(change -> change.startsWith("clock"));
            assertThat(changes)
                    .filteredOn(change -> change.matches("(cell|board).*"))
                    .singleElement()
                    .asString()
                    .endsWith("data-value");
            assertThat(changes).hasSizeLessThanOrEqualTo(12);
        }
    }

    /** Only a drawing of the whole page reads its title. */
    @Test
    void thePadAndUndoDrawOnlyThePagesParts() {
        Tab tab = fullOfNotes(Game.CALCUDOKU);
        String digit = chooseAMiddleCell(tab);
        String before = tab.settle().digits();
        tab.page()
                .evaluate(
                        "() => { self.wholes = 0; Object.defineProperty(document, 'title', {get: () => wholes++, set() {}}); }");

        assertThat(tab.tap(tab.button(digit)).settle().digits()).isNotEqualTo(before);
        assertThat(tab.tap(tab.button("Undo")).settle().digits()).isEqualTo(before);
        assertThat(tab.page().evaluate("wholes")).isEqualTo(0);
        assertThat(tab.tap(tab.button("Menu")).settle().page().evaluate("wholes"))
                .isNotEqualTo(0);
    }

    /** Among seals and cages the notes lie closest together. */
    @Test
    void movesLeaveTheCanvasAsAFreshPaintingWould() {
        Tab tab = fullOfNotes(Game.SEALED);
        String filled = picture(tab);
        tab.press(chooseAMiddleCell(tab), "ArrowDown", "n", "1", "5", "9", "ArrowLeft", "2", "4", "8");
        String played = picture(tab);

        assertThat(played.equals(filled)).isFalse();
        assertThat(played.equals(picture(tab.reload()))).isTrue();
    }

    @Test
    void theCanvasFollowsTheThemeForcedColoursAndZoom() {
        Tab tab = visitor(Device.PHONE, options -> options.setDeviceScaleFactor(2))
                .open(Boards.KEEN);
        tab.tap(tab.cell(5)).press("4");
        assertThat(Boards.inkedCells(tab)).containsExactly(5);
        tab.page().waitForFunction(PAINTED, List.of(2, "29,79,145"));

        tab.night().page().waitForFunction(PAINTED, List.of(2, "244,238,221"));
        tab.day().page().emulateMedia(new Page.EmulateMediaOptions().setForcedColors(ForcedColors.ACTIVE));
        tab.page().waitForFunction(PAINTED, List.of(2, "0,0,0"));
        tab.resize(Device.SMALL_PHONE).page().waitForFunction(PAINTED, List.of(2, "0,0,0"));
        tab.press("m").page().waitForFunction(PAINTED, List.of(4, "0,0,0"));
    }

    private Tab fullOfNotes(Game game) {
        Tab tab = open(Device.PHONE, Boards.route(Boards.dealt(game, 9, Level.HARD)));
        Boards.fromMenu(tab, "Fill notes");
        tab.page().locator(".cell:not([data-notes=''])").nth(40).waitFor();
        return tab;
    }

    /** Returns one of its notes. */
    private static String chooseAMiddleCell(Tab tab) {
        Locator cell = tab.cell(tab.digits().indexOf('0', 40));
        cell.focus();
        return cell.getAttribute("data-notes").substring(0, 1);
    }

    /** Those since the last asking. */
    private static List<String> changes(Tab tab) {
        List<String> changes = new ArrayList<>();
        ((List<?>) tab.page().evaluate("changes.splice(0)")).forEach(change -> changes.add((String) change));
        return changes;
    }

    private static List<?> notes(Tab tab) {
        return (List<?>)
                tab.page().locator(".live .cell").evaluateAll("cells => cells.map(cell => cell.dataset.notes)");
    }

    private static String picture(Tab tab) {
        tab.page().evaluate("() => document.fonts.ready");
        return (String) tab.settle().page().locator(".live canvas").evaluate("canvas => canvas.toDataURL()");
    }
}
