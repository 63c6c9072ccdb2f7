package brassatlas.web.learn;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.charts.Version;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Gamepad;
import brassatlas.web.browser.Pinned;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class HelpIT extends BrowserTest {
    private static final String NO_SIDEWAYS_SCROLL = "() => document.documentElement.scrollWidth <= innerWidth";

    @Test
    void theDemonstrationIsWatchedPausedSteppedAndReplayedByTouch() {
        Visitor visitor = visitor(Device.PHONE, options -> {});
        Clock clock = visitor.controlClock();
        Tab tab = visitor.open("#/help/mathrax");
        // A busy machine must not let the demonstration reach its next step.
        clock.pauseAt(Pinned.now().plusSeconds(60).toEpochMilli());
        tab.tap(tab.button("Watch"));
        clock.runFor(500);
        assertThat(caption(tab)).containsText("Inspect shows how a seal works");
        tab.tap(tab.button("Pause"));
        clock.fastForward(20_000);
        clock.resume();
        assertThat(caption(tab)).containsText("Inspect shows how a seal works");

        tab.tap(tab.button("Next step"));
        assertThat(picture(tab)).hasAccessibleName(Pattern.compile("Row 2: empty, 4, empty, empty"));
        assertThat(tab.page().locator("main")).containsText("Spread two fingers");
        tab.assertAccessible().assertNothingClippedAtAnySize();

        for (int i = 0; i < 10; i++) {
            tab.tap(tab.button("Next step"));
        }
        assertThat(picture(tab)).hasAccessibleName(Pattern.compile("Row 3: 4, 1, 3, 2"));
        tab.tap(tab.button("Watch again"));
        assertThat(picture(tab)).hasAccessibleName(Pattern.compile("Row 1: 1, empty, empty, 3"));
        assertThat(tab.button("Pause")).isVisible();
    }

    @Test
    void theLessonIsWorkedByKeyboardAndTheBoardBehindItKeepsItsUndo() throws IOException {
        Tab tab = open(Device.DESKTOP, "#/play/4:a_7a__a_aaba,d2s2m8m3d2a6a4s1");
        tab.cell(0).click();
        tab.press("2");
        tab.button("Menu").click();
        tab.button("Rules").click();
        tab.link("How to play").click();

        tab.button("A worked board").press("Enter");
        assertThat(tab.role(AriaRole.HEADING, "A worked board")).isFocused();
        tab.press("Tab", "Tab", "Tab", "Enter");
        assertThat(picture(tab)).hasAccessibleName(Pattern.compile("Row 1, column 1 loses 3 and 4, and keeps 1 and 2"));
        tab.night().assertAccessible();
        for (int i = 0; i < 12; i++) {
            tab.press("Enter");
        }
        assertThat(caption(tab)).containsText("The board is solved");

        tab.button("About").click();
        assertThat(tab.role(AriaRole.HEADING, "The laboratory")).isVisible();
        assertThat(tab.page().locator(".help-emblem")).containsText("Version " + Version.number());
        tab.press("Escape");
        assertThat(tab.cell(0)).hasAttribute("data-value", "2");
        tab.button("Undo").click();
        assertThat(tab.cell(0)).hasAttribute("data-value", "");
    }

    @Test
    void aControllerReachesTheDemonstrationAndLeaves() {
        Tab tab = open(Device.PHONE, "#/help");
        assertThat(tab.button("Watch")).isVisible();
        Gamepad gamepad = tab.plugInGamepad();
        Locator focused = tab.page().locator(".help-buttons :focus");
        for (int presses = 0; presses < 12 && focused.count() == 0; presses++) {
            gamepad.press(Gamepad.Button.DOWN);
        }
        for (int presses = 0; presses < 3 && !"Next step".equals(focused.getAttribute("aria-label")); presses++) {
            gamepad.press(Gamepad.Button.RIGHT);
        }
        gamepad.press(Gamepad.Button.A);
        assertThat(caption(tab)).containsText("Inspect shows how a seal works");
        gamepad.press(Gamepad.Button.B);
        assertThat(tab.role(AriaRole.HEADING, "Brass Atlas")).isVisible();
    }

    @Test
    void everyChapterFitsASmallPhoneWithLargeTextAndLeadsToPlay() {
        Tab tab = open(Device.SMALL_PHONE, "#/about");
        assertThat(tab.role(AriaRole.HEADING, "How they are proved")).isVisible();
        tab.assertAccessible();
        tab.page().evaluate("() => document.documentElement.style.fontSize = '200%'");
        for (String chapter : List.of("Sealed cages", "Calcudoku", "About", "Mathrax")) {
            tab.button(chapter).click();
            assertThat(tab.button(chapter)).hasAttribute("aria-pressed", "true");
            tab.page().waitForFunction(NO_SIDEWAYS_SCROLL);
        }
        tab.link("Play Mathrax").click();
        assertThat(tab.page()).hasURL(Pattern.compile("#/mathrax$"));
    }

    private static Locator caption(Tab tab) {
        return tab.page().locator(".help-stepper").getByRole(AriaRole.STATUS);
    }

    private static Locator picture(Tab tab) {
        return tab.page().locator(".help-stepper").getByRole(AriaRole.IMG);
    }
}
