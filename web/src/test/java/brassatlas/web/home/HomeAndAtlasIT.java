package brassatlas.web.home;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HomeAndAtlasIT extends BrowserTest {
    @Test
    void oneTapLeadsFromAFirstVisitToAGuidedBoard() {
        Tab tab = open(Device.SMALL_PHONE, "#/");
        assertThat(tab.link("Play")).isInViewport();
        assertThat(tab.tap(tab.link("Play")).board()).isVisible();
        tab.page().waitForURL("**/first/calcudoku");
        assertThat(tab.dialog()).hasCount(0);
    }

    @Test
    void aFingerChoosesAStarAndOpensItAndTheAtlasRemembersThePlace() {
        Tab tab = open(Device.SMALL_PHONE, "#/");
        tab.tap(tab.link("Atlas")).tap(tab.button("6×6")).tap(star(tab, 137));
        assertThat(tab.role(AriaRole.HEADING, "Chart 137")).isInViewport();
        assertThat(star(tab.reload(), 137)).isInViewport();

        tab.tap(tab.button("Play"));
        assertThat(tab.page().getByRole(AriaRole.GRIDCELL)).hasCount(36);
        assertThat(star(tab.tap(tab.button("Back")), 137)).isInViewport();
        assertThat(tab.tap(star(tab, 137)).board()).isVisible();
    }

    @Test
    void keysAMouseAndAScreenReaderEachOpenAStarAtOnce() {
        Tab tab = open(Device.DESKTOP, "#/mathrax");
        star(tab, 1).waitFor();
        assertThat(star(tab.press("ArrowRight", "ArrowRight", "ArrowDown"), 12)).isFocused();
        tab.press("Enter").page().waitForURL("**/mathrax/12");

        star(tab.go("#/mathrax"), 25).click();
        tab.page().waitForURL("**/mathrax/25");
        star(tab.go("#/mathrax"), 33).evaluate("star => star.click()");
        tab.page().waitForURL("**/mathrax/33");
    }

    @Test
    void homeOffersFourDailiesAndThenTheOneThatIsBegun() {
        Visitor visitor = visitor(Device.PHONE);
        visitor.context().clock().setFixedTime("2026-12-25T12:00:00");
        Tab tab = visitor.open("#/");
        assertThat(tab.page().locator("a[href^='#/daily/']")).hasCount(4);
        tab.tap(tab.link("Daily Mini, 4×4 Easy"));
        tab.tap(tab.cell(tab.digits().indexOf('0'))).press("1").tap(tab.button("Back"));

        assertThat(tab.link("Daily Mini, 4×4 Easy, begun")).isVisible();
        assertThat(tab.link("Continue")).hasAttribute("href", "#/daily/mini/2026-12-25");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#/", "#/mathrax", "#/open", "#/about", "#/nowhere"})
    void theFrameIsAccessibleAndUnclippedAndComesToRest(String route) {
        Tab tab = visitor(Device.PHONE, options -> options.setReducedMotion(ReducedMotion.NO_PREFERENCE))
                .open(route);
        tab.page().waitForFunction("() => document.querySelector('h1') && !document.getAnimations().length");
        tab.assertAccessible().night().assertAccessible().assertNothingClippedAtAnySize();
    }

    private static Locator star(Tab tab, int chart) {
        return tab.page().getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName("Chart " + chart + ","));
    }
}
