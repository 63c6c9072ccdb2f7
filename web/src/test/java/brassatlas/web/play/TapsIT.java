package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What one tap, two quick taps and a screen reader's click do, on boards and controls of both bundles. */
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
}
