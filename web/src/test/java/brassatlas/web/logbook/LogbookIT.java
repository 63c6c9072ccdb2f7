package brassatlas.web.logbook;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.puzzle.Grid;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import brassatlas.web.play.Boards;
import com.microsoft.playwright.options.AriaRole;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LogbookIT extends BrowserTest {
    @Test
    void aFinishIsEnteredAndEachTabIsOneTapAway() {
        Visitor visitor = visitor(Device.PHONE);
        visitor.context()
                .clock()
                .setFixedTime(Instant.parse("2026-12-10T12:00:00Z").toEpochMilli());
        Tab tab = visitor.open(Boards.KEEN);
        Boards.typeAnswer(tab, Grid.parse(4, Boards.KEEN_ANSWER));
        assertThat(tab.board()).hasAttribute("data-state", "solved");
        assertThat(tab.reload().button("New puzzle")).isFocused();
        assertThat(tab.button("New puzzle")).hasCSS("outline-style", "none");

        tab.go("#/make").assertAccessible().tap(tab.link("Logbook"));
        assertThat(tab.role(AriaRole.LIST, "Latest times, oldest first").getByRole(AriaRole.LISTITEM))
                .hasText(Pattern.compile("^10 December 2026, \\d+ seconds?$"));
        for (String part : List.of("Progress", "Boards", "Calendar")) {
            tab.tap(tab.button(part)).assertAccessible().assertNothingClippedAtAnySize();
        }

        tab.tap(tab.button("Boards")).tap(tab.button("Finished")).reload();
        assertThat(tab.button("Finished")).hasAttribute("aria-pressed", "true");

        tab.tap(tab.button("Calendar"))
                .tap(tab.button("Wednesday 9 December 2026"))
                .tap(tab.page().locator("a[href='#/daily/mini/2026-12-09']"));
        assertThat(tab.board()).hasAttribute("data-state", "playing");
        tab.back();
        assertThat(tab.button("Wednesday 9 December 2026")).hasAttribute("aria-pressed", "true");
        tab.back();
        assertThat(tab.role(AriaRole.HEADING, "Workshop")).isVisible();

        // Time runs to the right in every language, but a date is written as its language writes it.
        assertThat(tab.go("?lang=ar#/logbook").page().locator(".plot .logbook-line > *"))
                .hasCSS("direction", "rtl");
    }
}
