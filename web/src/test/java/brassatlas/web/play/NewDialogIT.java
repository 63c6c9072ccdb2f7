package brassatlas.web.play;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Level;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import org.junit.jupiter.api.Test;

class NewDialogIT extends BrowserTest {
    @Test
    void threeFastRequestsForTheHardestKindDealOneBoard() {
        Tab tab = open(Device.DESKTOP, "#/mathrax/1");
        tab.button("New").click();
        tab.button("9×9").click();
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
