package brassatlas.web.play;

import static brassatlas.web.browser.Gamepad.Button.A;
import static brassatlas.web.browser.Gamepad.Button.RIGHT;
import static brassatlas.web.browser.Gamepad.Button.RIGHT_STICK;
import static brassatlas.web.browser.Gamepad.Button.RIGHT_TRIGGER;
import static brassatlas.web.browser.Gamepad.Button.UP;
import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Gamepad;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.KeyboardModifier;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Selection, combinations, lone notes, suppositions and colours, as a player meets them. */
class SolverToolsIT extends BrowserTest {
    private static final String DAILY = "#/play/1c65kBFi20ESCq72C54oQxf0lcVmc50OR5";
    private static final String ANSWER = "263154432615325461541326614532156243";

    private Tab tab;
    private int gestures;

    /** It notes each cage once one combination is left, and enters each digit as it follows. It uses no assistance. */
    @Test
    void theDailyIsSolvedWithNotesInAtMostNinetyTouches() {
        tab = open(Device.PHONE, DAILY);
        tab.board().waitFor();
        tab.page().evaluate("() => { window.touches = 0; addEventListener('touchstart', () => touches++, true); }");

        note("235", 2, 14);
        assertThat(tab.page().evaluate("touches")).isEqualTo(4);
        assertThat(notes(2, 8, 14)).containsOnly("235");
        note("16", 9, 10);
        note("45", 5, 11);
        note("14", 20, 26);
        note("16", 24, 30);
        enter(32, 30);
        enterLoneNotes();
        note("146", 15, 17);
        note("26", 23, 29);
        enter(29);
        enterLoneNotes();
        enter(17, 35, 25, 31, 33, 34, 28, 27, 26, 21, 22);
        enterLoneNotes();
        enter(18, 19, 3, 4, 5, 9, 15);
        enterLoneNotes();
        enter(1, 0, 6, 12, 13, 7, 8, 2);
        enterLoneNotes();

        assertThat(tab.board()).hasAttribute("data-state", "solved");
        assertThat(tab.page().evaluate("touches")).isEqualTo(gestures);
        assertThat(gestures).isLessThanOrEqualTo(90);
    }

    @Test
    void combinationsStayOpenAndTheirCrossingsSurviveAReload() {
        tab = open(Device.SMALL_PHONE, DAILY);
        BoundingBox atRest = tab.board().boundingBox();
        tab.tap(tab.cell(0)).tap(tab.button("Combinations")).tap(tab.cell(8));
        tab.tap(tab.button("1+3+6")).tap(tab.button("1+4+5")).tap(tab.button("Note these"));
        assertThat(notes(2, 8, 14)).containsOnly("235");
        assertThat(tab.board().boundingBox()).usingRecursiveComparison().isEqualTo(atRest);
        tab.assertAccessible();

        tab.reload().tap(tab.cell(14)).tap(tab.button("Combinations"));
        assertThat(tab.button("1+4+5")).hasAttribute("aria-pressed", "true");
    }

    @Test
    void aLongPressSelectsTheCageAndShowsItsTotals() {
        tab = open(Device.PHONE, DAILY);
        tab.fingers().down(tab.cell(8));
        assertThat(selected()).hasCount(3);
        tab.fingers().up();

        assertThat(panel()).containsText("10 sum of the cage21 the whole column");
        tab.assertAccessible().tap(tab.button("End the selection"));
        assertThat(selected()).hasCount(1);
    }

    @Test
    void aDoubleTapEntersOnlyTheLoneNotesThatWereSeen() {
        tab = open(Device.PHONE, DAILY);
        note("12", 0, 6);
        tab.tap(tab.cell(1)).press("Alt+1").tap(tab.cell(35));

        tab.tapBlindly(tab.button("Fill the one-note cell"), tab.button("Fill the one-note cell"));

        assertThat(tab.digits()).startsWith("010000000");
        assertThat(notes(0)).containsOnly("2");
    }

    @Test
    void mouseAndKeysSelectAndNote() {
        tab = open(Device.DESKTOP, DAILY);
        tab.cell(3).dblclick();
        tab.cell(20).click(new Locator.ClickOptions().setModifiers(List.of(KeyboardModifier.CONTROLORMETA)));
        tab.press("Shift+ArrowDown", "4");

        assertThat(notes(3, 4, 20, 26)).containsOnly("4");
        assertThat(selected()).hasCount(4);
        assertThat(tab.page().locator("[role=gridcell][tabindex='0']")).hasCount(1);
        assertThat(tab.press("Escape", "e").cell(26)).hasAttribute("data-value", "4");
    }

    @Test
    void theControllerReachesTheCombinationsWithoutMovingTheCursor() {
        tab = open(Device.PHONE, DAILY);
        assertThat(tab.cell(0)).isFocused();
        Gamepad pad = tab.plugInGamepad().press(RIGHT_TRIGGER, RIGHT_STICK);
        assertThat(tab.button("2÷1")).isFocused();

        pad.press(A, UP, RIGHT);
        assertThat(tab.button("Note these")).isFocused();
        pad.press(A, RIGHT_STICK);
        assertThat(tab.cell(0)).isFocused();
        assertThat(notes(0, 6)).containsOnly("2346");
    }

    @Test
    void theTapAfterAQuickDragCounts() {
        tab = open(Device.PHONE, DAILY);
        for (int flick = 0; flick < 6; flick++) {
            tab.drag(tab.cell(0), tab.cell(2), tab.cell(5)).tap(tab.button("Notes"));
            assertThat(tab.button("Notes")).hasAttribute("aria-pressed", String.valueOf(flick % 2 == 0));
        }
    }

    @Test
    void aSuppositionIsDroppedWithItsNotesAfterAReloadAndCellsTakeColours() {
        tab = open(Device.PHONE, DAILY);
        note("12", 0, 6);
        Boards.fromMenu(tab, "Suppose");
        tab.tap(tab.cell(1)).tap(tab.button("1"));
        assertThat(notes(0)).containsOnly("2");

        tab.reload().tap(tab.button("Drop"));
        assertThat(tab.digits()).startsWith("000");
        assertThat(notes(0)).containsOnly("12");

        tab.tap(tab.button("Highlight")).tap(tab.button("Colour cells")).drag(tab.cell(3), tab.cell(4));
        tab.tap(tab.role(AriaRole.GROUP, "Colours").getByRole(AriaRole.BUTTON).first());
        assertThat(tab.page().locator(".live .colour-1")).hasCount(2);
        tab.assertAccessible().tap(tab.button("Undo"));
        assertThat(tab.page().locator(".live .colour-1")).hasCount(0);
    }

    private void note(String digits, int from, int to) {
        tab.drag(tab.cell(from), tab.cell(to));
        gestures++;
        digits.chars().forEach(digit -> touch(tab.button(Character.toString(digit))));
    }

    private void enter(int... cells) {
        for (int cell : cells) {
            touch(tab.cell(cell));
            touch(tab.button(ANSWER.substring(cell, cell + 1)));
        }
    }

    private void enterLoneNotes() {
        touch(panel().locator("button:text-matches('one-note|^Enter them all')"));
    }

    private void touch(Locator target) {
        tab.tap(target);
        gestures++;
    }

    private Locator panel() {
        return tab.role(AriaRole.REGION, "Clues and hints");
    }

    private Locator selected() {
        return tab.board().locator("[aria-selected=true]");
    }

    private List<String> notes(Integer... cells) {
        tab.settle();
        return List.of(cells).stream()
                .map(cell -> tab.cell(cell).getAttribute("data-notes"))
                .toList();
    }
}
