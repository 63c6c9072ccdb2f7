package brassatlas.web.learn;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Route;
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
import org.junit.jupiter.params.provider.EnumSource;

class GuidedGameIT extends BrowserTest {
    private static final Pattern NAMED_DIGIT = Pattern.compile("Tap (\\d) below");

    /** This player knows no answer and does no sums: asked for a digit, it tries 1, and then does as it is told. */
    @ParameterizedTest
    @EnumSource
    void eachIsFinishedBySingleTapsFromWhatTheScreenSays(Game game) {
        Tab tab = open(Device.SMALL_PHONE, Route.firstGame(game).href());
        Locator guide = tab.role(AriaRole.REGION, "Guide");
        Locator marked = tab.board().locator("[aria-label*='Marked.']");
        guide.waitFor();
        tab.assertAccessible();
        assertThat(tab.button("Erase")).hasCount(0);
        tab.assertNothingClippedAtAnySize();
        int taps = 0;
        while (guide.isVisible()) {
            String said =
                    tab.assertNothingClipped().role(AriaRole.REGION, "Guide").innerText();
            Matcher named = NAMED_DIGIT.matcher(said);
            if (named.find()) {
                tab.tap(tab.button(named.group(1)));
            } else {
                tab.tap(said.contains("Which digit") ? tab.button("1") : marked);
            }
            assertThat(++taps).isLessThanOrEqualTo(18);
        }

        assertThat(tab.board()).hasAttribute("data-state", "solved");
        tab.assertNothingClippedAtAnySize().tap(tab.page().locator("main .primary"));
        assertThat(tab.button("Hint")).isVisible();
    }

    @Test
    void skipLeadsToAChartThatSpeaksOfNoClaimBeforeTheFirstMove() {
        Tab tab = open(Device.PHONE, Route.firstGame(Game.MATHRAX).href());
        tab.tap(tab.button("Skip"));
        assertThat(tab.page()).hasTitle("Chart 1 · Brass Atlas");
        assertThat(tab.page().locator(".play-layout")).not().containsText(Pattern.compile("claim|clock"));

        tab.tap(tab.cell(1));

        assertThat(tab.button("Can claim")).isVisible();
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
}
