package brassatlas.web.platform;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import brassatlas.web.play.Boards;
import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Locator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The game holds up under what devices, browsers and their users do to a page. */
class PlatformIT extends BrowserTest {
    /** Replaces every text as Chrome's translator does. */
    private static final String TRANSLATE = """
            () => document.querySelectorAll('#app :not(svg *, font)').forEach(element => {
              for (const text of [...element.childNodes].filter(node => node.nodeType === Node.TEXT_NODE)) {
                text.replaceWith(Object.assign(document.createElement('font'), {textContent: text.data}));
              }
            })""";

    /** Enlarges text as Android does, whatever unit its size was given in. */
    private static final String ENLARGE_TEXT = """
            () => [...document.querySelectorAll('.play-controls :not(svg *)')]
              .map(element => [element, parseFloat(getComputedStyle(element).fontSize)])
              .forEach(([element, size]) => element.style.fontSize = 1.5 * size + 'px')""";

    @Test
    void aPhonePutDownMayLockItselfAndItsSleepIsNotAddedToTheTime() {
        Visitor visitor = visitor(Device.PHONE);
        Clock clock = visitor.controlClock();
        visitor.context().addInitScript("""
                Object.defineProperty(navigator, 'wakeLock', {value: {async request() {
                  self.lit = true;
                  return {release() { self.lit = false; }};
                }}});""");
        Tab tab = visitor.open(Boards.KEEN);

        // This skips as a sleep on Windows does: no timer runs, and performance.now() jumps.
        clock.fastForward("04:00");
        tab.tap(tab.cell(0));
        clock.fastForward("04:00");
        assertThat(tab.settle().page().evaluate("self.lit")).isEqualTo(true);
        clock.fastForward("01:01");
        tab.page().waitForFunction("() => !self.lit");
        tab.tap(tab.cell(1)).page().waitForFunction("() => self.lit");
        assertThat(timer(tab)).hasText(Pattern.compile("^0:"));

        tab.go("#/mathrax/1").tap(tab.cell(tab.digits().indexOf('0')));
        clock.fastForward("04:00");
        assertThat(timer(tab)).hasText(Pattern.compile("^4:"));
    }

    @Test
    void aTranslatedPageGoesOnChanging() {
        Tab tab = open(Device.PHONE, Boards.KEEN);
        Locator panel = tab.page().locator(".panel");
        String firstCage = tab.tap(tab.cell(0)).settle().page().textContent(".panel");
        String lastCage = tab.tap(tab.cell(15)).settle().page().textContent(".panel");
        assertThat(lastCage).isNotEqualTo(firstCage);

        tab.page().evaluate(TRANSLATE);
        assertThat(timer(tab)).not().hasText(timer(tab).textContent());
        assertThat(timer(tab)).hasText(Pattern.compile("^\\d:\\d\\d$"));
        tab.tap(tab.cell(0));
        assertThat(panel).hasText(firstCage);

        tab.page().evaluate(TRANSLATE);
        assertThat(tab.tap(tab.button("Menu")).dialog()).isVisible();
        assertThat(tab.page().locator("meta[name=darkreader-lock]")).hasCount(1);
    }

    @Test
    void aLanguagePlaysWithoutTheBrowsersListFormat() {
        Visitor visitor = visitor(Device.PHONE);
        visitor.context().addInitScript("delete Intl.ListFormat");
        Tab tab = visitor.open("?lang=de" + Boards.KEEN);

        assertThat(tab.tap(tab.cell(0)).press("2").cell(0)).hasAttribute("data-value", "2");
        assertThat(tab.button("Notizen")).isVisible();
    }

    @Test
    void zoomEnlargesTheBoardAndLargeTextLeavesEveryToolInReach() {
        Tab tab = open(Device.DESKTOP, "#/mathrax/120");
        double unzoomed = tab.cell(0).boundingBox().width;

        tab.page().setViewportSize(Device.DESKTOP.width() / 4, Device.DESKTOP.height() / 4);
        assertThat(4 * tab.settle().cell(0).boundingBox().width).isGreaterThan(1.4 * unzoomed);
        tab.cell(0).focus();
        tab.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown");
        assertThat(tab.cell(30)).isInViewport();
        tab.button("Notes").click();
        assertThat(tab.button("Notes")).hasAttribute("aria-pressed", "true");

        tab.resize(Device.ANDROID).page().evaluate(ENLARGE_TEXT);
        assertThat(tab.outOfReach()).isEmpty();
    }

    @Test
    void aboutLeadsToTheLicences() {
        Tab tab = open(Device.DESKTOP, "#/about");

        assertThat((String) tab.link("Licences and notices").evaluate("async link => (await fetch(link.href)).text()"))
                .containsSubsequence("MIT License", "Open Font License", "Nayuki", "TeaVM", "Apache License");
    }

    private static Locator timer(Tab tab) {
        return tab.page().locator("[role=timer]");
    }
}
