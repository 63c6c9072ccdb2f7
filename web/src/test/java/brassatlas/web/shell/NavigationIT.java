package brassatlas.web.shell;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.play.Boards;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** {@code NavigationTest} has the rules. These show that a real history follows them. */
class NavigationIT extends BrowserTest {
    @Test
    void theDevicesBackClosesADialogFirstAndNoOtherWayOutLeavesAnEntry() {
        Tab tab = open(Device.PHONE, "#/about").go("#/mathrax");
        tab.tap(tab.button("Times")).dialog().waitFor();
        assertThat(tab.back().dialog()).hasCount(0);
        assertThat(tab.button("Times")).isFocused();
        assertHistory(tab.forward(), "#/about", "#/mathrax");

        tab.tap(tab.button("Times")).tap(tab.button("Close"));
        assertHistory(tab, "#/about", "#/mathrax");

        tab.tap(tab.button("Times")).reload();
        assertHistory(tab, "#/about", "#/mathrax");

        tab.tap(tab.button("Times")).go(Boards.KEEN);
        assertHistory(tab, "#/about", "#/mathrax", Boards.KEEN);

        tab.tap(tab.button("Menu")).tap(tab.button("Rules"));
        assertHistory(tab, "#/about", "#/mathrax", Boards.KEEN, Boards.KEEN);
        tab.tap(tab.link("How to play").last());
        assertHistory(tab, "#/about", "#/mathrax", Boards.KEEN, "#/help/calcudoku");
    }

    @Test
    void twoQuickChangesOfAddressAreBothBehindTheScreensBack() {
        Tab tab = open(Device.PHONE, "#/make");
        tab.page().evaluate("() => { location.hash = '#/'; location.hash = '#/learn'; location.hash = '#/workshop'; }");

        tab.awaitScreen().tap(tab.button("Back"));

        assertHistory(tab, "#/make", "#/");
    }

    @Test
    void aLinksLanguageNeverComesBackOverALaterChoice() {
        Tab tab = open(Device.PHONE, "?lang=de#/");
        tab.page().evaluate("() => { location.hash = '#/mathrax/1'; }");
        tab.awaitScreen().tap(tab.button("Menü")).tap(tab.button("Einstellungen"));
        tab.role(AriaRole.COMBOBOX, "Sprache").selectOption("en");
        tab.tap(tab.button("Close")).back();

        assertThat(tab.role(AriaRole.HEADING, "Games")).isVisible();
        assertThat(tab.reload().role(AriaRole.HEADING, "Games")).isVisible();
    }

    @Test
    void theEmbedLeavesTheHistoryAlone() {
        Tab tab = open(Device.PHONE, "embed.html#" + Boards.KEEN.substring("#/play/".length()));
        String history = "() => history.length + ' ' + history.state";
        Object before = tab.page().evaluate(history);

        tab.tap(tab.cell(0))
                .tap(tab.button("2"))
                .tap(tab.button("Restart"))
                .dialog()
                .waitFor();

        Assertions.assertThat(tab.page().evaluate(history))
                .isEqualTo(before)
                .asString()
                .endsWith("null");
    }

    private static void assertHistory(Tab tab, String... addresses) {
        Object found = tab.awaitScreen().page().evaluate("""
                () => navigation.entries().slice(0, navigation.currentEntry.index + 1).map(entry => new URL(entry.url).hash)""");
        Assertions.assertThat(found).isEqualTo(List.of(addresses));
    }
}
