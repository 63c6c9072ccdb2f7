package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import brassatlas.app.Route;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.store.Backup;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.logbook.Elsewhere;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What one tap, two quick taps and a screen reader's click do, on boards, pads and dialogs. */
class TapsIT extends BrowserTest {
    private static final String DRILLS = "#/learn/only-candidate/calcudoku/drills";

    @Test
    void inADrillOneTapSelectsACellWhateverWasPressedBefore() {
        Tab tab = open(Device.PHONE, DRILLS);
        int cell = 0;
        for (String control : List.of("Hint", "Enter", "Cross out")) {
            tab.tap(tab.button(control)).tap(tab.cell(cell += 5));
            assertThat(tab.cell(cell)).hasAttribute("aria-selected", "true");
            assertThat(tab.cell(cell)).isFocused();
        }
        tab.fingers().down(tab.button("1")).up();
        tab.tap(tab.cell(2));
        assertThat(tab.cell(2)).hasAttribute("aria-selected", "true");
    }

    @Test
    void aDoubleTapActsOnNothingThatWasNotThere() {
        Tab tab = open(Device.PHONE, Boards.KEEN);
        tab.tap(tab.button("Hint")).button("Show why").waitFor();
        doubleTap(tab, tab.button("Show why"));
        assertThat(tab.button("Apply")).isVisible();
        assertEquals("0".repeat(16), tab.digits());

        doubleTap(tab, tab.button("Menu"));
        assertThat(tab.dialog()).isVisible();
        doubleTap(tab, tab.dialog().getByLabel("Close"));
        assertThat(tab.dialog()).hasCount(0);
        assertThat(tab.cell(0)).hasAttribute("aria-selected", "true");
    }

    @Test
    void aDoubleTapAnswersOneConflictAndAKeyTheNext() {
        Elsewhere here = new Elsewhere();
        Elsewhere there = new Elsewhere();
        for (int chart = 1; chart <= 2; chart++) {
            here.play(Boards.chart(chart), new Origin.Chart(chart), 1);
            LiveBoard other = there.play(Boards.chart(chart), new Origin.Chart(chart), 0);
            other.play(Move.of(
                    List.of(new Move.Change(other.board().digits().toString().lastIndexOf('0'), 1, 0))));
        }
        Tab tab = here.copyTo(open(Device.PHONE, "#/open"));
        byte[] backup = Backup.file(there.library()).text().getBytes(StandardCharsets.UTF_8);
        tab.page()
                .waitForFileChooser(tab.button("Choose a file")::click)
                .setFiles(new FilePayload("backup.txt", "text/plain", backup));
        Locator keep = tab.button("Keep this one: In the file");
        keep.waitFor();
        doubleTap(tab, keep);
        keep.press("Enter");
        assertThat(tab.dialog()).hasCount(0);
    }

    @Test
    void fastTapsOnWhatWasAlreadyThereEachCount() {
        Tab tab = open(Device.PHONE, Boards.KEEN);
        Locator three = tab.button("3");
        tab.tap(tab.button("Notes")).tapBlindly(tab.cell(1), tab.cell(1), three, three, three, tab.button("4"));
        assertThat(tab.cell(1)).hasAttribute("data-notes", "34");
        doubleTap(tab, tab.button("Undo"));
        assertThat(tab.cell(1)).hasAttribute("data-notes", "");

        tab.tapBlindly(tab.button("Notes"), tab.button("Notes"), tab.button("Notes"));
        assertThat(tab.button("Notes")).hasAttribute("aria-pressed", "false");
    }

    @Test
    void padUndoAndRedoLookPressedForAsLongAsAFingerIsOnThem() {
        Tab tab = open(Device.PHONE, Boards.KEEN);
        tab.tap(tab.cell(1));
        for (String name : List.of("3", "Undo", "Redo")) {
            Locator button = tab.button(name);
            String resting = (String) button.evaluate("button => getComputedStyle(button).backgroundColor");
            String digits = tab.digits();
            tab.fingers().down(button);
            assertThat(button).not().hasCSS("background-color", resting);
            tab.fingers().cancel();
            assertThat(button).hasCSS("background-color", resting);
            assertEquals(digits, tab.digits());
            tab.fingers().down(button).up();
            assertThat(tab.cell(1)).hasAttribute("data-value", name.equals("Undo") ? "" : "3");
            assertThat(button).hasCSS("background-color", resting);
        }
        tab.fingers().down(tab.button("Undo")).moveTo(tab.cell(1)).up();
        assertThat(tab.cell(1)).hasAttribute("data-value", "3");
    }

    @Test
    void aScreenReadersClickCountsOnceAsATap() {
        Tab tab = open(Device.PHONE, Boards.KEEN);
        tab.cell(5).dispatchEvent("click");
        tab.tap(tab.button("Notes")).button("2").dispatchEvent("click");
        assertThat(tab.cell(5)).hasAttribute("data-notes", "2");

        tab.go(Boards.MATHRAX).tap(tab.button("Notes")).cell(2).dispatchEvent("click");
        assertThat(tab.cell(2)).hasAttribute("data-notes", "1");
        for (String type : List.of("pointerdown", "pointerup", "click")) {
            tab.cell(3).dispatchEvent(type, Map.of("isPrimary", true, "detail", 1));
        }
        assertThat(tab.cell(3)).hasAttribute("data-notes", "1");

        tab.go(DRILLS).button("Skip").waitFor();
        for (int cell : List.of(6, 9)) {
            tab.cell(cell).dispatchEvent("click");
            assertThat(tab.cell(cell)).hasAttribute("aria-selected", "true");
        }
    }

    @Test
    void whatIsSaidWhileADialogIsOpenIsSaidInsideIt() {
        Tab tab = visitor(Device.PHONE, options -> options.setPermissions(List.of("clipboard-write")))
                .open(Route.workshop(Boards.chart(1).puzzle()).href());
        tab.page().locator(".live .seal").first().waitFor();
        tab.tap(tab.button("Menu")).tap(tab.button("Export")).tap(tab.button("Copy the grids"));
        assertThat(tab.dialog().getByRole(AriaRole.STATUS)).containsText("Copied");
    }

    private static void doubleTap(Tab tab, Locator control) {
        tab.tapBlindly(control, control);
    }
}
