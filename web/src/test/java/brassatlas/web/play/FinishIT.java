package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.proof.Verdict;
import brassatlas.text.RecordWords;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class FinishIT extends BrowserTest {
    /** By single taps: a long pause before the third entry, and a slip at the fourth. */
    @Test
    void aFinishLeadsToItsReviewItsReplayAndALaterClaim() {
        Visitor visitor = visitor(Device.PHONE);
        visitor.controlClock();
        visitor.context()
                .addInitScript(
                        "navigator.share = shared => { window.shared = shared.text || shared.url; return Promise.resolve(); }");
        Tab tab = visitor.open("#/mathrax/1");
        Verdict.Proved chart = Boards.chart(1);
        int entries = 0;
        for (int cell = 0; cell < 16; cell++) {
            int digit = chart.answer().digit(cell);
            if (!chart.puzzle().isGiven(cell)) {
                if (++entries == 3) {
                    visitor.context().clock().fastForward("05:00");
                } else if (entries == 4) {
                    tab.tap(tab.button(String.valueOf(digit % 4 + 1))).tap(tab.cell(cell));
                }
                tab.tap(tab.button(String.valueOf(digit))).tap(tab.cell(cell));
            }
        }
        Locator main = tab.page().locator("main");
        assertThat(tab.board()).hasAttribute("data-state", "solved");
        assertThat(main).containsText(Pattern.compile("column \\d took you 5:\\d\\d"));
        assertThat(main).containsText("Easiest step");
        Locator onwards = tab.button("Next chart");
        assertThat(onwards).isFocused();
        assertThat(onwards).hasCSS("outline-style", "none");
        tab.page().keyboard().press("Tab");
        tab.page().keyboard().press("Shift+Tab");
        assertThat(onwards).hasCSS("outline-style", "solid");
        tab.assertAccessible().assertNothingClippedAtAnySize();
        assertThat(main.locator(".finish-rest").locator("a, button"))
                .hasText(new String[] {"Next chart", "Review", "Race a friend"});
        Assertions.assertThat(tab.resize(Device.ANDROID).board().boundingBox().width)
                .isGreaterThan(290);
        Boards.fromMenu(tab.resize(Device.PHONE), "Share result");
        Assertions.assertThat((String) tab.page().evaluate("() => window.shared"))
                .contains("4×4 Easy in 5:", "🟥")
                .endsWith("#/mathrax/1");

        String named = main.getByText("Easiest step").textContent();
        tab.tap(tab.link("Review"));
        assertThat(main.locator("h3")).hasText(named);
        tab.assertAccessible().assertNothingClippedAtAnySize();
        tab.tap(tab.button("Next moment"));
        assertThat(main).containsText("You put a wrong");
        assertThat(main.getByText("Practise this")).hasAttribute("href", Pattern.compile("#/learn/.*/drills"));

        tab.tap(tab.button("Back"));
        assertThat(tab.board()).hasAttribute("data-state", "solved");

        tab.go("#/saves").reload().tap(tab.link("Replay Chart 1")).tap(tab.button("Pause the replay"));
        Locator scrubber = tab.role(AriaRole.SLIDER, "Moves");
        scrubber.fill("3");
        tab.tap(tab.button("Later move"));
        assertThat(scrubber).hasAttribute("aria-valuetext", "Move 4 of " + (entries + 1));
        tab.assertAccessible().assertNothingClippedAtAnySize().tap(tab.button("Race a friend"));
        tab.role(AriaRole.TEXTBOX, RecordWords.NAME_LABEL).fill("Later");
        tab.tap(tab.button("Send the link"));
        String link = (String) tab.page().evaluate("() => window.shared");
        assertThat(tab.go(link.substring(link.indexOf('#'))).page().locator("main"))
                .containsText(" by Later");
    }
}
