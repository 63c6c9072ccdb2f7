package brassatlas.web.learn;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.puzzle.Line;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Gamepad;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LearnIT extends BrowserTest {
    private static final String FIRST_DRILLS = "#/learn/only-candidate/calcudoku/drills";

    @Test
    void aLessonAndItsDrillsByTouchKeepTheirProgress() {
        Tab tab = open(Device.PHONE, "#/learn");
        assertThat(tab.page().locator(".stop")).hasCount(17);
        tab.assertAccessible().night().assertAccessible().assertNothingClippedAtAnySize();

        tab.tap(tab.page().locator(".stop").nth(5)).tap(tab.link("Start"));
        assertThat(tab.role(AriaRole.REGION, "Guide")).containsText("Tap the cell that has four of them.");
        LessonIT.followTheGuide(tab);
        tab.tap(tab.button("Practise"));
        assertThat(tab.button("Hint")).isVisible();

        Move move = justifiedMove(tab);
        tab.tap(tab.cell(move.cell())).tap(tab.button(move.digit()));
        assertThat(panel(tab)).containsText("Right");
        tab.assertAccessible().assertNothingClippedAtAnySize();

        tab.reload();
        assertThat(tab.page().locator(".subtitle")).containsText("1 of 3 solved");
        tab.tap(tab.button("Hint")).tap(tab.button("Show me"));
        assertThat(panel(tab)).containsText("One right move");
        tab.tap(tab.button("Back"));
        tab.tap(tab.page().locator(".stop").nth(5));
        assertThat(tab.link("Continue")).hasAttribute("href", FIRST_DRILLS);
    }

    @Test
    void backFromALessonReturnsToItsStop() {
        Tab tab = open(Device.PHONE, "#/learn");
        Locator stop = tab.page().locator(".stop").nth(12);
        stop.scrollIntoViewIfNeeded();
        tab.tap(stop).tap(tab.link("Start")).button("Skip").waitFor();

        tab.back();

        assertThat(stop).hasAttribute("aria-pressed", "true");
        assertThat(stop).isInViewport();
    }

    @Test
    void onADesktopTheSkyReachesTheFootOfThePath() {
        Tab tab = open(Device.DESKTOP, "#/learn").settle();
        assertThat(tab.page().locator("html"))
                .hasJSProperty("scrollHeight", tab.page().locator(".learn.sky").evaluate("sky => sky.offsetHeight"));
    }

    @Test
    void theLongestNameOfADrillIsWholeAtAnySize() {
        Tab tab = open(Device.ANDROID, "#/learn/current-combinations/mathrax/drills");
        assertThat(panel(tab)).containsText("Your move");
        tab.assertNothingClippedAtAnySize();
    }

    @Test
    void oneTapChoosesACellWhateverWasPressedBeforeIt() {
        Tab tab = open(Device.SMALL_PHONE, FIRST_DRILLS);
        for (String before : List.of("1", "Hint", "Enter")) {
            Move move = justifiedMove(tab);
            // A digit does nothing in a filled cell, so this drill is still at its first try.
            int filled = IntStream.range(0, 16)
                    .filter(cell -> tab.cell(cell).getAttribute("data-notes").isEmpty())
                    .findFirst()
                    .orElseThrow();
            tab.tap(tab.cell(filled)).fingers().down(tab.button(before)).up();
            tab.tap(tab.cell(move.cell()));
            assertThat(tab.cell(move.cell())).hasAttribute("tabindex", "0");
            tab.tap(tab.button("Cross out")).tap(tab.button(move.digit()));
            assertThat(panel(tab)).containsText(before.equals("Enter") ? "You have learnt this" : "Right");
            tab.assertNothingClipped().tap(tab.button("Next drill"));
        }
        assertThat(tab.page().locator(".subtitle")).containsText("Learnt");
    }

    @Test
    void aDrillByKeyboardAndThenByController() {
        Tab tab = open(Device.DESKTOP, FIRST_DRILLS);
        Move move = justifiedMove(tab);
        tab.press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowLeft");
        walk(move.cell(), () -> tab.press("ArrowDown"), () -> tab.press("ArrowRight"));
        tab.press(move.digit());
        assertThat(tab.button("Next drill")).isFocused();
        tab.press("Enter");

        move = justifiedMove(tab);
        Gamepad gamepad = tab.plugInGamepad();
        tab.cell(0).focus();
        walk(move.cell(), () -> gamepad.press(Gamepad.Button.DOWN), () -> gamepad.press(Gamepad.Button.RIGHT));
        for (int brush = 1; brush < Integer.parseInt(move.digit()); brush++) {
            gamepad.press(Gamepad.Button.X);
        }
        gamepad.press(Gamepad.Button.A);
        assertThat(tab.page().locator(".subtitle")).containsText("2 of 3 solved");
        gamepad.press(Gamepad.Button.A);
        assertThat(tab.page().locator("[role=gridcell]:focus")).hasCount(1);
    }

    @Test
    void aHintLeadsToItsLessonAndBackWithTheBoardUntouched() {
        Tab tab = open(Device.PHONE, "#/play/4:a_7a__a_aaba,d2s2m8m3d2a6a4s1");
        tab.tap(tab.cell(0)).tap(tab.button("2"));
        tab.tap(tab.button("Hint")).tap(tab.button("Show why"));
        tab.tap(tab.page().locator("a.panel-title"));
        assertThat(tab.page()).hasURL(Pattern.compile("#/learn/[a-z-]+/calcudoku$"));
        tab.tap(tab.button("Skip"));
        assertThat(panel(tab)).containsText("Your move");
        tab.tap(tab.button("Back"));
        assertThat(tab.button("Undo")).hasAttribute("aria-disabled", "false");
        assertThat(tab.page().locator("[role=gridcell]:not([data-value=''])")).hasCount(1);
        assertThat(tab.cell(0)).hasAttribute("data-value", "2");
    }

    private record Move(int cell, String digit) {}

    /** Reads the board as a player would, for a note whose digit already stands in its row or column. */
    private static Move justifiedMove(Tab tab) {
        assertThat(panel(tab)).containsText("Your move");
        String digits = tab.digits();
        for (int cell = 0; cell < digits.length(); cell++) {
            String notes = tab.cell(cell).getAttribute("data-notes");
            for (int other = 0; other < digits.length(); other++) {
                if (Line.shared(4, cell, other) && notes.indexOf(digits.charAt(other)) >= 0) {
                    return new Move(cell, digits.substring(other, other + 1));
                }
            }
        }
        throw new AssertionError("The drill has no such move: " + digits);
    }

    private static void walk(int cell, Runnable down, Runnable right) {
        for (int step = 0; step < cell / 4 + cell % 4; step++) {
            (step < cell / 4 ? down : right).run();
        }
    }

    private static Locator panel(Tab tab) {
        return tab.role(AriaRole.REGION, "Drill");
    }
}
