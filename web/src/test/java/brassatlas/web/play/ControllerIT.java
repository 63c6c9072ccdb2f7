package brassatlas.web.play;

import static brassatlas.web.browser.Gamepad.Button.A;
import static brassatlas.web.browser.Gamepad.Button.B;
import static brassatlas.web.browser.Gamepad.Button.BACK;
import static brassatlas.web.browser.Gamepad.Button.DOWN;
import static brassatlas.web.browser.Gamepad.Button.LEFT;
import static brassatlas.web.browser.Gamepad.Button.RIGHT;
import static brassatlas.web.browser.Gamepad.Button.START;
import static brassatlas.web.browser.Gamepad.Button.UP;
import static brassatlas.web.browser.Gamepad.Button.X;
import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.proof.Verdict;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Gamepad;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import org.junit.jupiter.api.Test;

class ControllerIT extends BrowserTest {
    private Tab tab;
    private Gamepad pad;

    @Test
    void aChartIsFinishedAndClaimedFromHomeWithTheControllerAlone() {
        tab = open(Device.PHONE, "#/");
        assertThat(tab.button("More")).isVisible();
        pad = tab.plugInGamepad();
        choose(tab.link("Atlas"));
        choose(tab.page().locator("a[href='#/mathrax/1']"));
        assertThat(tab.board()).isVisible();

        pad.press(START);
        choose(tab.button("Night"));
        assertThat(tab.page().locator("html")).hasAttribute("data-theme", "night");
        pad.press(B, BACK);
        assertThat(tab.dialog()).containsText("once in every row");
        pad.press(B);
        choose(tab.button("Check"));
        choose(tab.button("Cancel"));
        choose(tab.button("1"));
        for (int i = 0; i < 4 && tab.page().locator("[role=gridcell]:focus").count() == 0; i++) {
            pad.press(UP);
        }

        Verdict.Proved chart = Boards.chart(1);
        for (int digit = 1; digit <= 4; digit++) {
            for (int cell = 0; cell < 16; cell++) {
                if (chart.answer().digit(cell) == digit && !chart.puzzle().isGiven(cell)) {
                    choose(tab.cell(cell));
                }
            }
            pad.press(X);
        }
        assertThat(tab.board()).hasAttribute("data-state", "solved");

        choose(tab.button("Race a friend"));
        pad.press(B, B);
        assertThat(tab.page().locator(".chart.brass")).containsText("Anonymous");
    }

    @Test
    void aDirectionPadOnAxesMovesTheCursor() {
        tab = open(Device.DESKTOP, Boards.KEEN);
        assertThat(tab.cell(0)).isFocused();

        tab.plugInGamepad().pushHat(1, 0).pushHat(0, 1);

        assertThat(tab.cell(5)).isFocused();
    }

    /** Steers towards the target as a player would, by looking at where the focus is, and presses A. */
    private void choose(Locator target) {
        BoundingBox to = target.boundingBox();
        for (int press = 0;
                press < 20 && !(boolean) target.evaluate("target => target === document.activeElement");
                press++) {
            BoundingBox from = tab.page().locator(":focus").boundingBox();
            boolean below = to.y >= from.y + from.height - 3;
            boolean above = to.y + to.height <= from.y + 3;
            pad.press(below ? DOWN : above ? UP : to.x > from.x ? RIGHT : LEFT);
        }
        assertThat(target).isFocused();
        pad.press(A);
    }
}
