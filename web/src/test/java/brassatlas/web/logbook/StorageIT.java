package brassatlas.web.logbook;

import static brassatlas.web.logbook.Steps.alert;
import static brassatlas.web.logbook.Steps.downloaded;
import static brassatlas.web.logbook.Steps.enter;
import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.game.Origin;
import brassatlas.store.Backup;
import brassatlas.store.Import;
import brassatlas.store.ImportedFile;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import brassatlas.web.play.Boards;
import com.microsoft.playwright.options.AriaRole;
import java.util.Optional;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StorageIT extends BrowserTest {
    /** A frozen tab hears of nothing that others store. */
    private static final String FREEZABLE =
            "addEventListener('storage', event => window.frozen && event.stopImmediatePropagation())";

    @ParameterizedTest(name = "Web Locks: {0}")
    @ValueSource(booleans = {true, false})
    void twoTabsFollowEachOtherAndAskWhereTheyHaveGoneDifferentWays(boolean locks) {
        Visitor visitor = visitor(Device.DESKTOP);
        visitor.context().addInitScript(FREEZABLE + (locks ? "" : "; delete Navigator.prototype.locks"));
        Tab first = visitor.open(Boards.KEEN);
        enter(first, 0, 2);
        Tab second = visitor.open(Boards.KEEN);
        enter(second, 1, 1);
        assertThat(first.cell(1)).hasAttribute("data-value", "1");

        second.page().evaluate("() => window.frozen = true");
        enter(first, 2, 3);
        enter(second, 3, 4);
        second.page().evaluate("() => window.frozen = false");
        assertThat(second.dialog()).containsText("Two copies of this board");
        assertThat(second.dialog().getByRole(AriaRole.IMG)).hasCount(2);
        if (locks) {
            second.assertAccessible();
        }
        String other = downloaded(second, second.button("Download: The other copy"));
        Assertions.assertThat(ImportedFile.read(other).saves().get(0).digits()).startsWith("2130");

        second.button("Keep this one: This tab").click();
        assertThat(first.cell(3)).hasAttribute("data-value", "4");
        Assertions.assertThat(first.digits())
                .startsWith("2104")
                .isEqualTo(second.reload().digits());
    }

    @Test
    void aPageThatEndsWithNoEventHasLostNothing() {
        Visitor visitor = visitor(Device.DESKTOP);
        visitor.controlClock();
        visitor.context()
                .addInitScript("for (const type of ['pagehide', 'beforeunload', 'unload', 'visibilitychange'])"
                        + " addEventListener(type, event => event.stopImmediatePropagation(), true)");
        Tab tab = visitor.open(Boards.KEEN);
        enter(tab, 0, 2);
        tab.press("n", "ArrowRight", "1", "3");
        visitor.context().clock().runFor("07:00");
        tab.press("z");
        assertThat(tab.cell(1)).hasAttribute("data-notes", "1");
        tab.page().close();

        Tab again = visitor.open(Boards.KEEN);
        assertThat(again.cell(0)).hasAttribute("data-value", "2");
        assertThat(Steps.main(again)).containsText(Pattern.compile("7:\\d\\d"));
        again.button("Redo").click();
        assertThat(again.cell(1)).hasAttribute("data-notes", "13");
        again.press("z", "z", "z");
        assertThat(again.cell(0)).hasAttribute("data-value", "");
    }

    @Test
    void withStorageFullPlayGoesOnAndSavingResumesOnceThereIsRoom() {
        Tab tab = open(Device.DESKTOP, Boards.KEEN);
        enter(tab, 0, 2);
        tab.fillStorage();
        enter(tab, 1, 1);
        assertThat(alert(tab)).containsText("storage is full");
        String file = downloaded(tab, alert(tab).getByRole(AriaRole.BUTTON));
        Assertions.assertThat(ImportedFile.read(file).saves().get(0).digits()).startsWith("21");

        tab.page().evaluate("() => localStorage.removeItem('filler0')");
        enter(tab, 2, 3);
        assertThat(alert(tab)).hasCount(0);
        Assertions.assertThat(tab.reload().digits()).startsWith("213");
    }

    @Test
    void aWorksheetSetSaysOnceThatStorageIsFull() {
        Tab tab = open(Device.DESKTOP, "#/");
        tab.fillStorage();
        tab.go("#/worksheets/1.4.1.1.0.Friday.1.1m50800220BAI0g2l");
        assertThat(alert(tab)).containsText("storage is full");
        // Counted at once, since a toast goes by itself.
        Assertions.assertThat(tab.page().locator(".toast").count()).isZero();
    }

    @Test
    void withStorageDeniedABoardLastsAcrossScreensAndReachesABackup() {
        Visitor visitor = visitor(Device.DESKTOP);
        visitor.context()
                .addInitScript(
                        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})");
        Tab tab = visitor.open(Boards.KEEN);
        enter(tab, 0, 2);
        assertThat(alert(tab)).containsText("does not allow storage");

        String backup = downloaded(tab.go("#/saves"), tab.button("Download a backup"));
        Assertions.assertThat(ImportedFile.read(backup).saves().get(0).digits()).startsWith("20");
        tab.page().getByText("1 of 16 filled").click();
        tab.button("Undo").click();
        assertThat(tab.cell(0)).hasAttribute("data-value", "");
    }

    @Test
    void aCorruptSaveHarmsNoOtherAndCanBeDownloadedAndDeleted() {
        Elsewhere device = new Elsewhere();
        device.play(Boards.chart(1), new Origin.Chart(1), 3);
        device.play(Boards.chart(2), new Origin.Chart(2), 3);
        String corrupt = device.get("board:chart-2").replace("easy", "eas");
        device.set("board:chart-2", corrupt);
        device.keys("copy:chart-2").forEach(device::remove);
        device.set("board:chart-3", "9|from a later version");
        Tab tab = device.copyTo(open(Device.SMALL_PHONE, "#/"));

        assertThat(alert(tab.go("#/mathrax/2"))).containsText("damaged");
        assertThat(alert(tab.go("#/mathrax/3"))).containsText("newer version");
        assertThat(tab.go("#/mathrax/1").button("Undo")).isEnabled();
        assertThat(alert(tab)).hasCount(0);

        Assertions.assertThat(downloaded(tab.go("#/saves"), tab.button("Download Damaged save")))
                .contains(corrupt);
        tab.assertAccessible().button("Delete Damaged save").click();
        tab.button("Delete").click();
        assertThat(Steps.main(tab)).containsText("newer version");
        assertThat(Steps.main(tab)).containsText("Chart 1");
        assertThat(Steps.main(tab)).not().containsText("Damaged");
    }

    @Test
    void safariIsWarnedOfAtAFinishThatNeverPassedHome() {
        Visitor visitor = visitor(Device.DESKTOP);
        visitor.context().addInitScript("navigator.standalone = false");
        Tab tab = visitor.open(Boards.KEEN);
        for (int cell = 0; cell < Boards.KEEN_ANSWER.length(); cell++) {
            enter(tab, cell, Boards.KEEN_ANSWER.charAt(cell) - '0');
        }
        assertThat(tab.page().getByText("Safari clears a site’s saves")).isVisible();
        tab.button("Install").click();
        assertThat(tab.dialog()).containsText("Add to Dock");
    }

    @Test
    void aRestoreThatThePageDidNotLiveToEndIsUndoneBeforeTheFirstScreen() {
        Elsewhere source = new Elsewhere();
        source.play(Boards.chart(2), new Origin.Chart(2), 3);
        Elsewhere device = new Elsewhere();
        device.play(Boards.chart(1), new Origin.Chart(1), 3);
        Import run = new Import(
                device.library(),
                ImportedFile.read(Backup.file(source.library()).text()),
                origin -> Optional.of(Boards.chart(2).puzzle()));
        while (device.get("board:chart-2") == null) {
            Assertions.assertThat(run.advance()).isTrue();
        }

        Tab tab = device.copyTo(open(Device.DESKTOP, "#/")).reload();
        assertThat(Steps.main(tab)).containsText("Chart 1");
        Assertions.assertThat((String) Steps.stored(tab)).doesNotContain("chart-2", "brass:import");
    }
}
