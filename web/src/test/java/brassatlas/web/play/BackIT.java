package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class BackIT extends BrowserTest {
    @Test
    void onScreenBackLeavesNoChartForThePhonesBackToReopen() {
        Tab tab = open(Device.PHONE, "#/about");
        tab.go("#/mathrax").go("#/mathrax/2").board().waitFor();
        tab.tap(tab.button("Back"));
        assertThat(tab.page()).hasURL(Pattern.compile("#/mathrax$"));
        tab.page().goBack();
        assertThat(tab.page()).hasURL(Pattern.compile("#/about$"));

        // With no atlas behind it, the atlas takes the chart's place.
        tab.go("#/mathrax/3").board().waitFor();
        tab.tap(tab.button("Back"));
        assertThat(tab.page()).hasURL(Pattern.compile("#/mathrax$"));
        tab.page().goBack();
        assertThat(tab.page()).hasURL(Pattern.compile("#/about$"));
    }
}
