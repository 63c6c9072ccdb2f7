package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class BackIT extends BrowserTest {
    @Test
    void onScreenBackLeavesNoChartForThePhonesBackToReopen() {
        Tab tab = open(Device.PHONE, "#/about");
        tab.go("#/mathrax").go("#/mathrax/2");
        tab.tap(tab.button("Back"));
        assertThat(tab.page()).hasURL(Pattern.compile("#/mathrax$"));
        tab.back();
        assertThat(tab.page()).hasURL(Pattern.compile("#/about$"));

        // With no atlas behind it, the atlas takes the chart's place.
        tab.go("#/mathrax/3");
        tab.tap(tab.button("Back"));
        assertThat(tab.page()).hasURL(Pattern.compile("#/mathrax$"));
        tab.back();
        assertThat(tab.page()).hasURL(Pattern.compile("#/about$"));
    }

    @Test
    void aScreenThatIsBeingLeftCannotTakeTheAddressBack() {
        Tab tab = open(Device.PHONE, "#/archive");

        // In one task, as when a screen's timer fires before the page hears of the new address.
        tab.button("Previous month").evaluate("earlier => { location.hash = '#/about'; earlier.click(); }");

        assertThat(tab.page()).hasURL(Pattern.compile("#/about$"));
        assertThat(tab.role(AriaRole.HEADING, "How they are proved")).isVisible();
    }
}
