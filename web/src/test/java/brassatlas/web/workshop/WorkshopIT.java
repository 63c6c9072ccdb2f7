package brassatlas.web.workshop;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Media;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class WorkshopIT extends BrowserTest {
    /** The path of a finger through each cage of a 6×6 that has two answers or more. */
    private static final int[][] STROKES = {
        {0, 1},
        {2, 3},
        {4, 5},
        {6, 12},
        {7, 8},
        {9, 15},
        {10, 11},
        {13, 14},
        {17, 16, 22},
        {18, 24, 25, 24, 30},
        {19, 20},
        {21, 27},
        {23, 29},
        {31, 32, 26, 32, 33},
        {28, 34, 35}
    };

    private static final String LABELS = "9+9+3+3+7+5+11+8+9+16+2−4−1−11+48×";

    @Test
    void aPuzzleCopiedByTouchIsAmbiguousUntilTheSuggestionIsTakenAndThenPlaysFromItsLink() {
        Visitor setter =
                visitor(Device.PHONE, options -> options.setPermissions(List.of("clipboard-read", "clipboard-write")));
        Tab tab = setter.open("#/workshop");
        tab.board().waitFor();
        for (int[] stroke : STROKES) {
            tab.drag(
                    tab.cell(stroke[0]),
                    Arrays.stream(stroke).skip(1).mapToObj(tab::cell).toArray(Locator[]::new));
        }
        type(tab.tap(tab.cell(0)), LABELS);

        assertThat(verdict(tab)).containsText("Several answers. Two of them differ in the 12 marked cells.");
        assertThat(tab.page().locator(".live .is-focus")).hasCount(12);
        tab.assertAccessible().tap(tab.button("Suggest a clue")).tap(tab.button("Take it"));
        assertThat(verdict(tab)).containsText("One answer");

        assertThat(verdict(tab.reload().tap(tab.button("Undo")))).containsText("Several answers");
        assertThat(verdict(tab.tap(tab.button("Redo")))).containsText("One answer");
        tab.tap(tab.button("Menu")).tap(tab.button("Share"));
        assertThat(tab.page().locator(".toast")).containsText("Copied");
        String link = (String) tab.page().evaluate("() => navigator.clipboard.readText()");
        String answer =
                tab.tap(tab.button("Menu")).tap(tab.button("Show the answer")).digits();

        Tab player = open(Device.DESKTOP, link.substring(link.indexOf('#')));
        assertThat(player.board()).hasAttribute("data-state", "playing");
        for (int cell = 0; cell < answer.length(); cell++) {
            int snaking = cell / 6 % 2 == 0 ? cell : cell / 6 * 6 + 5 - cell % 6;
            String onwards = cell % 6 == 5 ? "ArrowDown" : cell / 6 % 2 == 0 ? "ArrowRight" : "ArrowLeft";
            player.press(answer.substring(snaking, snaking + 1), onwards);
        }
        assertThat(player.board()).hasAttribute("data-state", "solved");
    }

    @Test
    void singleTapsJoinCagesLabelThemInReadingOrderAndChooseBetweenFixes() {
        Tab tab = open(Device.SMALL_PHONE, "#/workshop");
        tab.tap(tab.page().locator(".panel").getByText("4"));
        for (int[] cage : new int[][] {{4, 5}, {0, 1}}) {
            tab.tap(tab.button("Join"))
                    .tap(tab.cell(cage[0]))
                    .tap(tab.cell(cage[1]))
                    .tap(tab.button("Join"));
        }
        type(tab.tap(tab.cell(0)), "5+231");
        assertThat(tab.reload().page().locator(".live .cage-label")).hasText(new String[] {"5+", "1"});
        type(tab, "2+");
        assertThat(tab.page().locator(".live .cage-label")).hasText(new String[] {"5+", "12+"});
        Assertions.assertThat(tab.digits()).startsWith("00230");

        tab.tap(tab.button("Suggest a fix"));
        assertThat(tab.button("12+ → 12×")).hasAttribute("aria-pressed", "true");
        tab.assertNothingClippedAtAnySize().tap(tab.button("12+ → 5+")).tap(tab.button("Take it"));
        assertThat(tab.page().locator(".live .cage-label")).hasText(new String[] {"5+", "5+"});
    }

    @Test
    void aTapTypesOnceThoughThePageStallsBeforeItsClick() {
        Tab tab = open(Device.PHONE, "#/workshop");
        tab.board().waitFor();
        tab.drag(tab.cell(0), tab.cell(1)).page().evaluate("""
                () => addEventListener('pointerup', () => {
                  for (const end = performance.now() + 750; performance.now() < end; );
                }, {once: true})""");
        type(tab, "7+");
        assertThat(tab.page().locator(".live .cage-label")).hasText("7+");
    }

    @Test
    void theKeyboardAloneSetsSealedCagesMendsASlipAndPlays() {
        Tab tab = open(Device.DESKTOP, "#/workshop").night();
        assertThat(tab.cell(0)).isFocused();
        tabTo(tab, tab.page().locator(".panel").getByText("4")).press("Enter");
        tab.press("Shift+ArrowRight", "9", "+", "s", "ArrowDown", "ArrowLeft", "5", "+");
        assertThat(tab.cell(5)).hasAccessibleName(Pattern.compile("In no cage. Seal 5 plus"));
        assertThat(verdict(tab)).hasText("No answer. The cage 9+ cannot be met in a grid of 4×4.");
        tab.assertAccessible();

        tabTo(tab, tab.button("Suggest a fix"));
        for (String offer : List.of("Suggest a fix", "Take it", "Fill in the rest", "Take it", "Play")) {
            assertThat(tab.button(offer)).isFocused();
            tab.press("Enter");
        }
        assertThat(tab.board()).hasAttribute("data-state", "playing");
        assertThat(tab.board()).hasAccessibleName("Sealed cages board, 4 by 4");

        tab.back();
        assertThat(verdict(tab)).containsText("One answer");
    }

    @Test
    void aTenWithNegativesTakesALongMinusAndANegativeTargetByTouchAndIsPlayed() {
        Tab tab = open(Device.PHONE, "#/workshop");
        tab.tap(tab.button("Menu")).tap(tab.button("New draft")).tap(tab.button("Negatives"));
        tab.tap(tab.dialog().getByText("10"));
        tab.drag(tab.cell(0), tab.cell(1)).drag(tab.cell(2), tab.cell(3), tab.cell(4));
        type(tab.tap(tab.cell(0)), "−3+4−");
        Locator labels = tab.page().locator(".live .cage-label");
        assertThat(labels).hasText(new String[] {"(−3)+", "4−"});

        tab.reload().tap(tab.button("Fill in the rest")).tap(tab.button("Take it"));
        assertThat(verdict(tab)).containsText("One answer");
        assertThat(tab.tap(tab.button("Play")).board()).hasAttribute("data-state", "playing");
        assertThat(labels.first()).hasText("(−3)+");
        assertThat(tab.board()).hasAccessibleName(Pattern.compile("10 by 10"));
    }

    @Test
    void halfMadeNinesLeaveThePageLive() {
        Tab tab = open(Device.DESKTOP, "#/workshop");
        tab.page().locator(".panel").getByText("9").click();
        assertThat(verdict(tab.press("5"))).containsText("Several answers");

        // One cage of 81 cells with a sum that is one out: no search can finish with it.
        for (int row = 0; row < 9; row++) {
            tab.press(Collections.nCopies(8, row % 2 == 0 ? "Shift+ArrowRight" : "Shift+ArrowLeft")
                    .toArray(String[]::new));
            tab.press("Shift+ArrowDown");
        }
        tab.press("4", "0", "6", "+", "g", "ArrowUp");
        assertThat(tab.cell(71)).isFocused();
        assertThat(verdict(tab)).containsText(Pattern.compile("Checking the puzzle|Could not decide"));

        assertThat(verdict(tab.press("z"))).containsText("Several answers. 1 cage to label.");
        tab.press("c", "Backspace", "Shift+ArrowUp", "3", "+");
        assertThat(verdict(tab)).containsText("79 cells in no cage");
        tab.button("Fill in the rest").click();
        tab.button("Take it").click();
        assertThat(verdict(tab)).containsText("One answer");
    }

    @Test
    void aRefusedPuzzleOpensHereAndAPastedOneIsExportedAndPrintedWithoutItsAnswer() {
        Tab tab = open(Device.PHONE, "#/play/4:1a1m,i").night();
        tab.tap(tab.link("Open it in the workshop"));
        assertThat(verdict(tab)).containsText("The given 1 and the given 1 cannot both hold.");

        tab.tap(tab.button("Menu")).tap(tab.button("Paste a puzzle"));
        Locator box = tab.role(AriaRole.TEXTBOX, "Puzzle to start from");
        box.fill("6dh#123");
        assertThat(tab.tap(tab.button("Open")).dialog().getByRole(AriaRole.ALERT))
                .containsText("seed");
        String keenId = "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1";
        box.fill(keenId);
        assertThat(verdict(tab.tap(tab.button("Open")))).containsText("One answer");

        tab.tap(tab.button("Menu")).tap(tab.button("Export")).assertAccessible();
        assertThat(tab.role(AriaRole.TEXTBOX, "Keen ID")).hasValue(keenId);
        tab.press("Escape").tap(tab.button("Menu")).tap(tab.button("Show the answer"));
        Assertions.assertThat(tab.digits()).isEqualTo("2134341212434321");
        tab.tap(tab.button("Menu")).tap(tab.button("Print board"));
        assertThat(tab.dialog().locator(".cage-label")).hasCount(8);
        tab.page().emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(tab.page().locator(".cage-label:visible")).hasCount(8);
        assertThat(tab.page().locator(".digit:visible, .printout .digit")).hasCount(0);
    }

    @Test
    void everyControlIsWithinReachOnEveryScreenAndAScreenReadersClickJoinsCells() {
        Tab tab = open(Device.SMALL_PHONE, "#/workshop");
        tab.board().waitFor();
        tab.assertAccessible().button("Join").dispatchEvent("click");
        tab.cell(0).dispatchEvent("click");
        tab.cell(1).dispatchEvent("click");
        assertThat(tab.cell(0)).hasAccessibleName(Pattern.compile("Cage without a label, with row 1, column 2"));

        tab.tap(tab.button("Fill in the rest")).button("Take it").waitFor();
        for (String text : List.of("100%", "200%")) {
            tab.page().evaluate("size => document.documentElement.style.fontSize = size", text);
            for (Device device : Device.values()) {
                Assertions.assertThat(tab.resize(device).outOfReach())
                        .as("%s at %s", device, text)
                        .isEmpty();
            }
        }
    }

    private static void type(Tab tab, String keys) {
        for (int i = 0; i < keys.length(); i++) {
            tab.fingers()
                    .down(tab.page().locator(".pad b").getByText(keys.substring(i, i + 1)))
                    .up();
        }
    }

    private static Locator verdict(Tab tab) {
        return tab.role(AriaRole.REGION, "Answers").getByRole(AriaRole.STATUS);
    }

    private static Tab tabTo(Tab tab, Locator control) {
        for (int i = 0; i < 10 && !(Boolean) control.evaluate("control => control === document.activeElement"); i++) {
            tab.press("Tab");
        }
        assertThat(control).isFocused();
        return tab;
    }
}
