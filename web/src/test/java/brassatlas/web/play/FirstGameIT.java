package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Settings;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import org.junit.jupiter.api.Test;

/** A newcomer's way through each game, and the DOM that outside programs rely on. */
class FirstGameIT extends BrowserTest {
    @Test
    void aKeenIdIsPlayedByTouchAcrossAReload() {
        Tab tab = open(Device.PHONE, Boards.KEEN);
        tab.tap(tab.cell(0)).tap(tab.button("2")).tap(tab.cell(1)).tap(tab.button("4"));
        assertThat(tab.cell(1)).hasAttribute("data-value", "4");

        tab.reload();
        assertThat(tab.cell(1)).hasAttribute("data-value", "4");
        tab.tap(tab.button("Undo"));
        assertThat(tab.cell(1)).hasAttribute("data-value", "");
        tab.page()
                .evaluate(
                        "() => addEventListener('click', event => window.strayClick ||= !!event.target.closest('.finish'))");
        for (int cell = 1; cell < 16; cell++) {
            tab.tap(tab.cell(cell)).tap(tab.button(Boards.KEEN_ANSWER.substring(cell, cell + 1)));
        }
        assertThat(tab.board()).hasAttribute("data-state", "solved");
        assertThat(tab.settle().page().evaluate("() => window.strayClick"))
                .as("the last tap reaches no button of the finish")
                .isEqualTo(false);

        tab.press("z", "Delete", "r", "h").reload();
        assertThat(tab.board()).hasAttribute("data-state", "solved");
        assertThat(tab.digits()).isEqualTo(Boards.KEEN_ANSWER);
        Boards.fromMenu(tab, "Play again");
        assertThat(tab.cell(0)).hasAttribute("data-value", "");
    }

    @Test
    void aMathraxIdIsPaintedByTouchAcrossAReload() {
        Tab tab = open(Device.PHONE, Boards.MATHRAX);
        tab.drag(tab.cell(15), tab.cell(19));
        assertThat(tab.cell(19)).hasAttribute("data-value", "1");

        tab.reload();
        assertThat(tab.cell(19)).hasAttribute("data-value", "1");
        assertThat(tab.digits()).isEqualTo("0000000000000001311100000");
        tab.tap(tab.button("Undo"));
        assertThat(tab.cell(15)).hasAttribute("data-value", "");
        for (char digit = '1'; digit <= '5'; digit++) {
            tab.tap(tab.button(String.valueOf(digit)));
            for (int cell = Boards.MATHRAX_ANSWER.indexOf(digit);
                    cell >= 0;
                    cell = Boards.MATHRAX_ANSWER.indexOf(digit, cell + 1)) {
                tab.tap(tab.cell(cell));
            }
        }
        assertThat(tab.board()).hasAttribute("data-state", "solved");
    }

    @Test
    void theBoardKeepsItsPromisedDom() {
        Tab tab = open(Device.DESKTOP, Boards.MATHRAX);
        assertThat(tab.page().getByRole(AriaRole.GRID)).hasAttribute("data-state", "playing");
        assertThat(tab.page().getByRole(AriaRole.GRIDCELL)).hasCount(25);
        assertThat(tab.page().locator("[aria-readonly=true]")).hasAttribute("data-value", "3");
        assertThat(tab.cell(16)).hasAttribute("aria-readonly", "true");
        for (String name : "Undo,Redo,Erase,Notes,Check,Hint,Pause,Restart,New,Share,Print board,Inspect seal,1,2,3,4,5"
                .split(",")) {
            assertThat(tab.button(name)).isVisible();
        }

        tab.button("Medium").click();
        assertThat(tab.dialog()).containsText("This one needs:Only one candidate");
        tab.press("Escape").button("Menu").click();
        tab.button("Settings").click();
        assertThat(tab.page().locator("[role=timer]")).isVisible();
        tab.page().getByLabel(Settings.Switch.SHOW_CLOCK.label()).uncheck();
        assertThat(tab.press("Escape").page().locator("[role=timer]")).hasCount(0);

        tab.button("Notes").click();
        tab.press("5", "1", "3");
        assertThat(tab.cell(0)).hasAttribute("data-notes", "135");
        assertThat(tab.cell(0)).hasAttribute("data-value", "");
        assertThat(tab.cell(0)).isFocused();

        tab.button("Pause").click();
        assertThat(tab.board()).hasAttribute("data-state", "paused");
        assertThat(tab.page().locator(".live")).hasText("");
        assertThat(Boards.inkedCells(tab).size()).isZero();
        tab.button("Resume").click();
        tab.button("Restart").click();
        tab.dialog()
                .getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName("Restart"))
                .click();
        assertThat(tab.cell(0)).hasAttribute("data-notes", "");
    }

    @Test
    void refusalsAreAlertsAndBackAndForwardWork() {
        Tab tab = open(Device.PHONE, "#/").go("#/open");
        tab.page().getByRole(AriaRole.TEXTBOX).fill("4:a_7a__a_aaba,d2s2m8m3d2a6a4s1");
        tab.tap(tab.button("Open"));
        assertThat(tab.board()).isVisible();

        tab.go("#/play/9:zzzc,zzl");
        assertThat(tab.page().getByRole(AriaRole.ALERT)).containsText("more than one answer");
        tab.go("#/play/4:1a1m,i");
        assertThat(tab.page().getByRole(AriaRole.ALERT)).containsText("no answer");
        tab.go("#/nowhere");
        assertThat(tab.page().getByRole(AriaRole.ALERT)).containsText("no page");

        for (int i = 0; i < 3; i++) {
            tab.back();
        }
        assertThat(tab.board()).isVisible();
        tab.press("Escape");
        assertThat(tab.role(AriaRole.HEADING, "Brass Atlas")).isVisible();
        tab.forward();
        assertThat(tab.board()).isVisible();
    }

    @Test
    void newDealsWhatWasChosenAndAChallengeCanBeLost() {
        Tab tab = open(Device.PHONE, "#/calcudoku");
        assertThat(tab.page().getByRole(AriaRole.GRIDCELL)).hasCount(16);
        Boards.fromMenu(tab, "New");
        Sizes.choose(tab, 6)
                .tap(tab.button("Medium"))
                .tap(tab.button("More"))
                .tap(tab.page().getByLabel("Challenge"))
                .tap(tab.button("Start"));
        assertThat(tab.page().getByRole(AriaRole.GRIDCELL)).hasCount(36);
        Verdict.Proved board = Boards.shown(tab);
        assertThat(board.level()).isEqualTo(Level.MEDIUM);

        int right = board.answer().digit(board.puzzle().givens().toString().indexOf('0'));
        for (int wrong = 0; wrong < 3; wrong++) {
            tab.press(String.valueOf((right + wrong) % 6 + 1));
        }
        assertThat(tab.board()).hasAttribute("data-state", "failed");
        tab.reload().tap(tab.button("Play again"));
        assertThat(tab.dialog()).containsText("go for good");
        tab.tap(tab.button("Cancel")).tap(tab.button("Carry on relaxed"));
        Boards.typeAnswer(tab, board.answer());
        assertThat(tab.page().locator("main")).containsText("Carried on after 3 mistakes");

        tab.tap(tab.button("New puzzle"));
        assertThat(tab.board()).hasAttribute("data-state", "playing");
        assertThat(Boards.shown(tab).puzzle())
                .isNotEqualTo(board.puzzle())
                .extracting(Puzzle::size)
                .isEqualTo(6);
    }

    @Test
    void aSlowDealCanBeCancelledAndTheOldBoardStays() {
        Tab tab = open(Device.DESKTOP, "#/mathrax/1");
        assertThat(tab.board()).isVisible();
        String address = tab.page().url();
        // A worker that never answers stands for the slowest deal.
        tab.page().evaluate("() => { Worker.prototype.postMessage = () => {}; }");
        tab.button("New").click();
        Sizes.choose(tab, 9);
        tab.button("Master").click();
        tab.button("Start").click(new Locator.ClickOptions().setClickCount(3));
        assertThat(tab.dialog()).containsText("Making a new puzzle");

        tab.button("Close").click();
        tab.press("2");
        assertThat(tab.button("Undo")).isEnabled();
        assertThat(tab.page().url()).isEqualTo(address);
    }
}
