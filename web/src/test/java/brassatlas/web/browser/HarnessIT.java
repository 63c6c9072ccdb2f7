package brassatlas.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brassatlas.web.play.Boards;
import com.microsoft.playwright.Locator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What every other browser test takes for granted. Nothing here retries, so that only the harness can have waited. */
class HarnessIT extends BrowserTest {
    private static final String DRAW = "() => crypto.getRandomValues(new Int32Array(1))[0]";

    @Test
    void aTestDealsTheSameBoardOnEitherEngineAndInEveryRun() {
        Tab usual = open(Device.PHONE, "#/calcudoku");
        assertThat(usual.engine()).isEqualTo("WebAssembly");

        Pinned.restartSeeds();
        HostedSite strict = closeAfterwards(HostedSite.strict(HostedSite.BUILT));
        Tab fallback = closeAfterwards(new Visitor(strict, Device.PHONE, options -> {}))
                .open("#/calcudoku");
        assertThat(fallback.engine()).isEqualTo("JavaScript");
        assertThat(fallback.board().ariaSnapshot()).isEqualTo(usual.board().ariaSnapshot());
    }

    @Test
    void theClockRunsFromThePinnedDateAndNoTwoPagesDrawAlike() {
        Tab tab = open(Device.PHONE, "#/");
        assertThat((String) tab.page().evaluate("() => new Date().toISOString()"))
                .startsWith(Pinned.DATE + "T");
        tab.page().waitForFunction("start => Date.now() > start", tab.page().evaluate("() => Date.now()"));
        assertThat(List.of(
                        tab.page().evaluate(DRAW),
                        tab.reload().page().evaluate(DRAW),
                        tab.visitor().open("#/").page().evaluate(DRAW)))
                .doesNotHaveDuplicates();

        tab.visitor().context().clock().setSystemTime("2026-03-02T12:00:00Z");
        assertThat((String) tab.reload().page().evaluate("() => new Date().toISOString()"))
                .startsWith("2026-03-02T12");
    }

    @Test
    void navigationReturnsWithItsScreenLoaded() {
        Tab tab = open(Device.PHONE, Boards.KEEN);
        assertThat(cellCount(tab)).isEqualTo(16);
        assertThat(cellCount(tab.go(Boards.MATHRAX))).isEqualTo(25);
        assertThat(cellCount(tab.reload())).isEqualTo(25);
        assertThat(cellCount(tab.back())).isEqualTo(16);
        assertThat(cellCount(tab.forward())).isEqualTo(25);
    }

    @Test
    void aTapWaitsToSeeWhatHasComeUnderTheFinger() {
        Tab tab = open(Device.PHONE, Boards.KEEN);
        tab.page().evaluate("""
                () => {
                  const counter = document.body.appendChild(document.createElement('button'));
                  counter.style.cssText = 'position: fixed; top: 50%; left: 50%; z-index: 99';
                  counter.id = 'counter';
                  counter.textContent = 0;
                  counter.onclick = () => counter.textContent++;
                }""");
        Locator counter = tab.page().locator("#counter");
        tab.tap(counter).tap(counter);
        counter.click();
        assertThat(counter.textContent()).isEqualTo("3");
        tab.tapBlindly(counter, counter);
        assertThat(counter.textContent()).isEqualTo("4");
    }

    @Test
    void theAccessibilityCheckFindsAButtonWithNoName() {
        Tab tab = open(Device.PHONE, "#/").assertAccessible();
        tab.page().evaluate("() => document.querySelector('main').append(document.createElement('button'))");
        assertThatThrownBy(tab::assertAccessible).hasMessageContaining("button-name");
    }

    private static int cellCount(Tab tab) {
        return tab.page().locator("[role=gridcell]").count();
    }
}
