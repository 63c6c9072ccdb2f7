package brassatlas.web.play;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Level;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import org.junit.jupiter.api.Test;

class NewDialogIT extends BrowserTest {
    @Test
    void everyGameHasAtMostFourteenControlsUntilMoreIsOpened() {
        Tab tab = open(Device.PHONE, "#/mathrax/1");
        Boards.fromMenu(tab, "New");
        Locator controls = tab.dialog().locator("button, input, select, a");
        for (String game : List.of("Mathrax", "Sealed cages", "Calcudoku")) {
            tab.tap(tab.dialog().getByText(game));
            assertThat(controls.count()).as(game).isBetween(10, 14);
        }
        Sizes.choose(tab, 3);
        tab.button("Smaller").dispatchEvent("click");
        PlaywrightAssertions.assertThat(tab.dialog()).containsText("3×3");

        tab.tap(tab.button("More")).assertAccessible().assertNothingClippedAtAnySize();
        assertThat(tab.role(AriaRole.GROUP, "Operations").locator("button").count())
                .isEqualTo(5);
        PlaywrightAssertions.assertThat(tab.page().getByLabel("Hide the operations"))
                .isVisible();
    }

    @Test
    void threeFastRequestsForTheHardestKindDealOneBoard() {
        Tab tab = open(Device.DESKTOP, "#/mathrax/1");
        tab.button("New").click();
        Sizes.choose(tab, 9);
        tab.button("Master").click();
        tab.page()
                .evaluate(
                        "() => { self.boards = 0; navigation.onnavigate = event => self.boards += event.destination.url !== location.href; }");
        // All in one task, so that no reply can come between the presses however fast the machine is.
        tab.button("Start").evaluate("start => { start.click(); start.click(); start.click(); }");

        PlaywrightAssertions.assertThat(tab.page().getByRole(AriaRole.GRIDCELL)).hasCount(81);
        assertThat(Boards.shown(tab).level()).isEqualTo(Level.MASTER);
        assertThat(tab.page().evaluate("() => self.boards")).isEqualTo(1);
    }
}
