package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.play.NewBoard;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Recipe;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class HintIT extends BrowserTest {
    private static final String LONG_FIRST_HINT = "#/play/1c7Baiiik4kisA1oR2BW7bKNqos1uxdWQL06BshCRwGIS";

    @Test
    void hintAndApplyAloneFinishEveryGameAndLevelAlsoOverArbitraryNotes() {
        Tab tab = open(Device.DESKTOP, "#/");
        Random random = new Random(5);
        for (Game game : Game.values()) {
            for (Level level : NewBoard.LEVELS) {
                Optional<Integer> size = NewBoard.SIZES.stream()
                        .filter(n -> Recipe.isOffered(game, n, level))
                        .findFirst();
                if (size.isPresent()) {
                    Verdict.Proved board = Boards.dealt(game, size.get(), level);
                    tab.go(Boards.route(board));
                    assertThat(tab.board()).hasAttribute("data-state", "playing");
                    strewNotes(tab, size.get(), random);
                    followHints(tab);
                    assertThat(tab.digits()).isEqualTo(board.answer().toString());
                }
            }
        }
    }

    @Test
    void aHintIsWalkedByTouchBesideTheBoardAndEndsWithAnEdit() {
        Tab tab = open(Device.SMALL_PHONE, Boards.KEEN);
        tab.tap(tab.button("Hint"));
        assertThat(tab.page().locator(".panel")).containsText("Where to look");
        assertThat(tab.button("Apply")).hasCount(0);

        tab.tap(tab.button("Hint"));
        assertThat(tab.button("Apply")).isInViewport();
        tab.tap(tab.button("Hint")).tap(tab.button("Hint"));
        assertThat(tab.button("Undo")).isDisabled();

        tab.press("2", "z");
        assertThat(tab.button("Apply")).hasCount(0);
        tab.tap(tab.button("Hint")).button("Show why").press("Enter");
        assertThat(tab.button("Apply")).isFocused();
        tab.tap(tab.button("Apply"));
        assertThat(tab.page().locator("[role=gridcell]:not([data-value=''])")).hasCount(1);
    }

    @Test
    void partOfALongHintIsNotedAsOneMoveAndIsNotToldAgain() {
        Tab tab = open(Device.SMALL_PHONE, LONG_FIRST_HINT);
        tab.tap(tab.button("Hint")).tap(tab.button("Show why"));
        String first = tab.page().locator(".panel-text").innerText();
        while (tab.button("Note this").count() == 0) {
            tab.assertNothingClippedAtAnySize();
            tab.tap(tab.button("Next step"));
        }
        tab.assertNothingClippedAtAnySize();
        tab.tap(tab.button("Note this"));
        assertThat(tab.page().locator("[role=gridcell]:not([data-notes=''])"))
                .not()
                .hasCount(0);

        tab.tap(tab.button("Hint")).tap(tab.button("Show why"));
        assertThat(tab.page().locator(".panel-text").innerText()).isNotEqualTo(first);

        tab.tap(tab.button("Undo"));
        assertThat(tab.page().locator("[role=gridcell]:not([data-notes=''])")).hasCount(0);
    }

    @Test
    void whyOpensAFactsProofAndEscapeComesBackToItsButton() {
        Tab tab = open(Device.SMALL_PHONE, "#/play/1m7000000004CQ0VhHg25Aa56Q0ha0");
        Boards.fromMenu(tab, "Fill notes");
        tab.tap(tab.button("Hint")).tap(tab.button("Show why"));
        Locator why = tab.page().locator(".citations button");
        assertThat(why).hasAccessibleName("Why? Not 1, 2 or 3 in row 5, column 6, by Combinations.");
        tab.assertNothingClippedAtAnySize();

        tab.tap(why);
        assertThat(tab.page().locator(".panel")).containsText("The 11+ cannot have 1, 2 or 3 here");
        assertThat(tab.page().locator(".question")).isFocused();
        tab.assertNothingClippedAtAnySize();

        tab.press("Escape");
        assertThat(why).isFocused();
        tab.tap(why).tap(tab.page().locator(".question")).tap(tab.button("Apply"));
        assertThat(tab.cell(33)).hasAttribute("data-value", "6");
    }

    @Test
    void aWrongEntryOrAStalledEngineRevealsNoDigit() {
        Tab tab = open(Device.PHONE, Boards.KEEN);
        tab.tap(tab.cell(0)).tap(tab.button("4")).tap(tab.button("Hint"));
        assertThat(tab.page().locator(".panel")).containsText("is wrong");
        assertRevealsNothing(tab, 1);

        tab.tap(tab.button("Check"));
        assertThat(tab.cell(0)).hasAccessibleName(Pattern.compile("4\\. Wrong"));
        tab.tap(tab.button("Back to the last correct board"));
        assertThat(tab.cell(0)).hasAttribute("data-value", "");

        tab.press("n", "4").tap(tab.button("Check")).tap(tab.button("Back to the last correct board"));
        assertThat(tab.cell(0)).hasAttribute("data-notes", "");

        tab.page().evaluate("() => { Worker.prototype.postMessage = () => {}; }");
        tab.tap(tab.button("Hint"));
        assertThat(tab.page().locator(".panel")).containsText("Looking for");
        assertRevealsNothing(tab, 0);
    }

    @Test
    void aChartAsksBeforeAssistanceAndAnAssistedFinishHasNoTime() {
        Tab tab = open(Device.PHONE, "#/mathrax/2");
        tab.tap(tab.board().locator("[data-value='']").first()).tap(tab.button("Undo"));
        tab.tap(tab.button("Inspect seal")).tap(tab.button("Hint")).tap(tab.button("Cancel"));
        assertThat(tab.button("Record attempt")).isVisible();

        Boards.fromMenu(tab, "Fill notes");
        tab.tap(tab.button("Use help"));
        assertThat(tab.button("With help")).isVisible();
        followHints(tab);
        assertThat(tab.page().locator("main")).containsText("Solve it again without help for a time that counts.");

        tab.tap(tab.button("Back"));
        assertThat(tab.page().locator(".chart.brass")).containsText("Chart 2, Easy, finished with help");
    }

    private static void followHints(Tab tab) {
        tab.page().evaluate("() => { (" + Boards.FOLLOW_HINTS + ")(); }");
        assertThat(tab.board())
                .hasAttribute("data-state", "solved", new LocatorAssertions.HasAttributeOptions().setTimeout(90_000));
    }

    private static void assertRevealsNothing(Tab tab, int entries) {
        assertThat(tab.page().locator(".live .digit, .live .kept, .live .struck"))
                .hasCount(0);
        assertThat(Boards.inkedCells(tab)).hasSize(entries);
        assertThat(tab.page().locator(".is-wrong, .is-focus")).hasCount(0);
        assertThat(tab.page().getByRole(AriaRole.REGION).innerText()).doesNotContainPattern("\\d");
        assertThat(tab.page().content()).doesNotContain(Boards.KEEN_ANSWER);
    }

    private static void strewNotes(Tab tab, int size, Random random) {
        tab.press("n");
        for (int note = 0; note < 6; note++) {
            tab.press(String.valueOf(1 + random.nextInt(size)), random.nextBoolean() ? "ArrowRight" : "ArrowDown");
        }
    }
}
