package brassatlas.web.logbook;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.app.Place;
import brassatlas.game.Origin;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.store.ClaimText;
import brassatlas.store.Recording;
import brassatlas.text.RecordWords;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import brassatlas.web.play.Boards;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class RaceIT extends BrowserTest {
    private static final Verdict.Proved BOARD = Boards.dealt(Game.CALCUDOKU, 4, Level.EASY);
    private static final String MARKUP = "<b onclick=f()>Cy</b>";

    @Test
    void aRaceIsReturnedAndAThirdFriendJoinsTheTable() {
        Tab ada = device(Device.DESKTOP).open(Boards.route(BOARD));
        solveAfter(ada, "04:00");
        ada.button("Race a friend").click();
        ada.role(AriaRole.TEXTBOX, RecordWords.NAME_LABEL).fill("Ada");
        Locator field = ada.role(AriaRole.TEXTBOX, "Link");
        assertThat(field).not().isEditable();
        String link = field.inputValue();
        ada.assertAccessible().press("Escape");
        Boards.fromMenu(ada, "Share");
        Assertions.assertThat(shared(ada)).endsWith(Boards.route(BOARD));

        Tab bo = device(Device.ANDROID).open(route(link) + ").");
        Assertions.assertThat(bo.digits()).isEqualTo(BOARD.puzzle().givens().toString());
        assertThat(Steps.main(bo.reload())).containsText(Pattern.compile("Time to beat 4:\\d\\d Ada"));
        Locator line = bo.role(AriaRole.PROGRESSBAR, "Your friend’s progress");
        bo.visitor().context().clock().runFor("02:00");
        assertThat(line).hasAttribute("value", Pattern.compile("[1-9]\\d+"));
        Assertions.assertThat(bo.assertAccessible().resize(Device.SMALL_PHONE).outOfReach())
                .isEmpty();
        double top = bo.resize(Device.ANDROID).board().boundingBox().y;
        bo.tap(bo.button("Hide the line"));
        assertThat(line).hasCount(0);
        Assertions.assertThat(bo.board().boundingBox().y).isEqualTo(top);
        solveAfter(bo, "00:10");
        assertThat(Steps.main(bo)).containsText("You beat Ada by 1:");
        assertThat(bo.role(AriaRole.LIST, "How the two solves went"))
                .containsText("Half of the cells: you after 2 minutes");
        assertThat(bo.page().locator(".finish-steps").locator("a, button")).hasCount(3);
        Assertions.assertThat(bo.board().boundingBox().width).isGreaterThan(250);
        bo.assertAccessible().assertNothingClippedAtAnySize();
        bo.role(AriaRole.TEXTBOX, "Your name").fill("Bo");
        bo.tap(bo.button("Send your time back"));

        assertThat(Steps.main(ada.go(route(shared(bo))))).containsText("Bo beat you by 1:");

        Tab cy = device(Device.PHONE).open("#/open");
        cy.page().getByRole(AriaRole.TEXTBOX).fill("Ada: can you beat it?\n" + link + "\nSent from my phone");
        cy.tap(cy.button("Open"));
        cy.tap(cy.button("Check"));
        solveAfter(cy, "01:00");
        Boards.fromMenu(cy, "Race a friend");
        cy.role(AriaRole.TEXTBOX, RecordWords.NAME_LABEL).fill(MARKUP);
        String third = route(shared(cy.tap(cy.button("Send the link"))));
        Locator names = ada.go(third).go("#/").go(third).page().locator("tbody th");
        assertThat(names).hasText(new String[] {"Bo", "You", MARKUP + "Check or other help"});
        assertThat(Steps.main(ada)).containsText("taken on trust");
        ada.assertAccessible().assertNothingClippedAtAnySize();

        ada.go("#/").reload().page().getByText("Bo leads with 2:").click();
        assertThat(names).hasCount(3);
        ada.button("Clear the times").click();
        ada.dialog().getByRole(AriaRole.BUTTON).last().click();
        assertThat(ada.reload().page().locator("tbody th")).hasText(new String[] {"You"});
    }

    @Test
    void aChartIsRacedOnFullStorageAndBackFromItsTableReturnsToTheFinish() {
        Elsewhere elsewhere = new Elsewhere();
        Verdict.Proved chart = Boards.chart(1);
        Recording solve =
                elsewhere.finish(chart, new Origin.Chart(1)).recording().orElseThrow();
        String link = Place.RACE
                .route(ClaimText.payload(elsewhere.library().claims().claim(solve, "W".repeat(24))))
                .href();
        Tab tab = open(Device.SMALL_PHONE, "#/");
        tab.fillStorage();

        assertThat(Steps.main(tab.go(link))).containsText("Time to beat");
        Assertions.assertThat(tab.page().url()).endsWith("#/mathrax/1");
        Boards.typeAnswer(tab, chart.answer());
        tab.tap(tab.link("All times (2)"));
        assertThat(tab.page().locator("tbody tr")).hasCount(2);
        Assertions.assertThat(Steps.overflows(tab)).isFalse();

        assertThat(tab.back().board()).hasAttribute("data-state", "solved");
        assertThat(tab.back().page().locator(".race-row")).containsText("Chart 1");
    }

    /** Its clock can be put forwards, and what it shares is kept. */
    private Visitor device(Device device) {
        Visitor visitor = visitor(device);
        visitor.controlClock();
        visitor.context().addInitScript("navigator.share = async sent => { window.shared = sent.url; }");
        return visitor;
    }

    private static void solveAfter(Tab tab, String wait) {
        assertThat(tab.board()).hasAttribute("data-state", "playing");
        tab.visitor().context().clock().runFor(wait);
        tab.cell(0).click();
        Boards.typeAnswer(tab, BOARD.answer());
        assertThat(tab.board()).hasAttribute("data-state", "solved");
    }

    private static String shared(Tab tab) {
        return (String) tab.page().evaluate("() => shared");
    }

    private static String route(String link) {
        return link.substring(link.indexOf('#'));
    }
}
