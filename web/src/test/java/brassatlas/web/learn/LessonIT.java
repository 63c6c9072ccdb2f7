package brassatlas.web.learn;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Course;
import brassatlas.app.Route;
import brassatlas.app.Stop;
import brassatlas.app.learn.RuleDrills;
import brassatlas.puzzle.Game;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.play.Boards;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LessonIT extends BrowserTest {
    private static final Pattern NAMED_DIGIT = Pattern.compile("Tap (\\d) below");

    @Test
    void theMainButtonAloneLeadsFromAFirstVisitThroughTheFirstFiveStops() {
        Tab tab = open(Device.SMALL_PHONE, "#/");
        for (Stop stop : Stop.path(Game.CALCUDOKU).subList(0, 5)) {
            pressMainButton(tab);
            assertThat(tab.role(AriaRole.HEADING, stop.name())).isVisible();
            followTheGuide(tab);
            for (int drill = 0; drill < Course.DRILLS_TO_LEARN; drill++) {
                assertThat(pressMainButton(tab).page().locator(".subtitle")).containsText(drill + " of 3");
                tab.assertNothingClipped()
                        .tap(tab.button(String.valueOf(
                                RuleDrills.deal(stop, drill).moves().get(0).digit())));
            }
            for (String code : stop.boards()) {
                pressMainButton(tab).page().waitForURL("**/play/" + code);
                Boards.typeAnswer(tab, Boards.shown(tab).answer());
                assertThat(tab.page().locator(".finish")).isVisible();
            }
        }
        assertThat(tab.go("#/learn").page().locator(".subtitle")).hasText("5 of 17 done");
        pressMainButton(tab).page().waitForURL("**/learn/only-candidate/calcudoku");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"#/learn/products/mathrax", "#/first/sealed", "#/learn/clue-pairs/mathrax", "#/learn/clue-claims"
            })
    void aLessonIsAccessibleFitsTheSmallestPhoneAndLeadsOn(String route) {
        Tab tab = open(Device.SMALL_PHONE, route);
        tab.role(AriaRole.REGION, "Guide").waitFor();
        tab.assertAccessible().assertNothingClippedAtAnySize();
        assertThat(tab.button("Erase")).hasCount(0);
        followTheGuide(tab);
        pressMainButton(tab.assertNothingClippedAtAnySize()).page().waitForURL(Pattern.compile("/drills$|/play/"));
    }

    @Test
    void aChartSpeaksOfNoClaimBeforeTheFirstMove() {
        Tab tab = open(Device.PHONE, Route.chart(1).href());
        assertThat(tab.page()).hasTitle("Chart 1 · Brass Atlas");
        assertThat(tab.page().locator(".play-layout")).not().containsText(Pattern.compile("claim|clock"));

        tab.tap(tab.cell(1));

        assertThat(tab.button("Record attempt")).isVisible();
        assertThat(tab.page().locator(".panel")).containsText("clock runs");
        tab.assertNothingClippedAtAnySize();
    }

    @Test
    void howToPlayOpensTheGamesChapterAndReturnsToTheBoard() {
        Tab tab = open(Device.PHONE, Boards.KEEN);
        tab.tap(tab.cell(0)).tap(tab.button("2"));
        Boards.fromMenu(tab, "Rules");
        tab.tap(tab.link("How to play"));
        assertThat(tab.page()).hasURL(Pattern.compile("#/help/calcudoku$"));

        tab.tap(tab.link("Play"));

        assertThat(tab.button("Undo")).hasAttribute("aria-disabled", "false");
        assertThat(tab.digits()).startsWith("20");
    }

    private static Tab pressMainButton(Tab tab) {
        return tab.tap(tab.page().locator("main .primary"));
    }

    /** This player knows no answer and does no sums: it tries 1 or the first cell, and then does as it is told. */
    static void followTheGuide(Tab tab) {
        Locator guide = tab.role(AriaRole.REGION, "Guide");
        Locator marked = tab.board().locator("[aria-label*='Marked.']");
        for (int taps = 0; guide.isVisible(); taps++) {
            assertThat(taps).isLessThan(24);
            String said =
                    tab.assertNothingClipped().role(AriaRole.REGION, "Guide").innerText();
            Matcher named = NAMED_DIGIT.matcher(said);
            if (named.find()) {
                tab.tap(tab.button(named.group(1)));
            } else {
                boolean wantsDigit = said.contains("below") && !said.contains("then tap");
                tab.tap(wantsDigit ? tab.button("1") : marked.count() > 0 ? marked : tab.cell(0));
            }
        }
        assertThat(tab.board()).hasAttribute("data-state", "solved");
    }
}
