package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Fingers;
import brassatlas.web.browser.Tab;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.KeyboardModifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Real touches, the mouse and keys reach the board as they should. */
class InputIT extends BrowserTest {
    private static final String EMPTY = "0000000000000000300000000";
    private static final String STORAGE = "() => JSON.stringify(Object.entries(localStorage).sort())";

    @Test
    void eachWayOfCancellingATouchStrokeLeavesNoTrace() {
        Tab tab = open(Device.PHONE, Boards.MATHRAX);
        List<Consumer<Fingers>> ways = List.of(
                fingers -> tab.press("Escape"),
                fingers -> fingers.down(tab.cell(24)).up(),
                fingers -> fingers.down(tab.page().locator(".panel-text")).up(),
                fingers -> tab.page().evaluate("() => dispatchEvent(new Event('blur'))"),
                fingers -> tab.resize(Device.LANDSCAPE));
        assertThat(tab.board()).isVisible();
        Object stored = tab.page().evaluate(STORAGE);

        tab.fingers().down(tab.cell(0)).moveTo(tab.cell(2)).cancel();
        for (Consumer<Fingers> way : ways) {
            Fingers fingers = tab.fingers().down(tab.cell(0)).moveTo(tab.cell(2));
            assertThat(tab.page().locator(".is-preview")).hasCount(3);
            way.accept(fingers);
            assertThat(tab.page().locator(".is-preview")).hasCount(0);
            fingers.moveTo(tab.cell(4)).up();
        }

        assertThat(tab.settle().digits()).isEqualTo(EMPTY);
        assertThat(tab.button("Undo")).isDisabled();
        assertThat(tab.page().evaluate(STORAGE)).isEqualTo(stored);
        tab.drag(tab.cell(0), tab.cell(24));
        assertThat(tab.cell(24)).hasAttribute("data-value", "1");
        assertThat(tab.digits()).as("a fast diagonal").isEqualTo("1000001000001000301000001");
    }

    @Test
    void aMouseStrokeCommitsOutsideTheBoardUnlessItIsCancelled() {
        Tab tab = open(Device.DESKTOP, Boards.MATHRAX);
        List<Runnable> ways = List.of(
                () -> tab.press("Escape"),
                () -> tab.page().evaluate("() => dispatchEvent(new Event('blur'))"),
                () -> tab.board().evaluate("grid => grid.releasePointerCapture(1)"),
                () -> tab.resize(Device.TABLET).settle());
        for (Runnable way : ways) {
            moveMouse(tab, tab.cell(0));
            tab.page().mouse().down();
            moveMouse(tab, tab.cell(1));
            assertThat(tab.page().locator(".is-preview")).hasCount(2);
            way.run();
            moveMouse(tab, tab.cell(2));
            tab.page().mouse().up();
        }
        assertThat(tab.settle().digits()).isEqualTo(EMPTY);

        moveMouse(tab, tab.cell(22));
        tab.page().mouse().down();
        BoundingBox top = tab.cell(2).boundingBox();
        tab.page().mouse().move(top.x + top.width / 2, 1);
        tab.page().mouse().up();
        assertThat(tab.settle().digits()).isEqualTo("0010000100001000310000100");
        assertThat(tab.press("z").settle().digits()).isEqualTo(EMPTY);
    }

    @Test
    void fastTapsCountOnceEachAndAHeldDigitEntersNothing() {
        Tab tab = open(Device.PHONE, Boards.KEEN);
        tab.tap(tab.button("Notes"));
        assertThat(tab.button("Notes")).hasAttribute("aria-pressed", "true");
        List<BoundingBox> targets = new ArrayList<>();
        List.of(tab.cell(0), tab.button("3"), tab.cell(5), tab.button("3"))
                .forEach(target -> targets.add(target.boundingBox()));
        targets.forEach(box -> tab.fingers()
                .down(box.x + box.width / 2, box.y + box.height / 2)
                .up());
        assertThat(tab.page().locator("[data-notes='3']")).hasCount(2);
        assertThat(tab.page().evaluate("() => visualViewport.scale")).isEqualTo(1);

        Fingers finger = tab.fingers().down(tab.button("3"));
        assertThat(tab.page().locator(".stressed")).hasCount(2);
        finger.up();
        assertThat(tab.page().locator(".stressed")).hasCount(0);

        Boards.fromMenu(tab, "Highlight");
        tab.tap(tab.button("3"));
        assertThat(tab.page().locator(".stressed")).hasCount(2);
        assertThat(tab.page().locator("[data-notes='3']")).hasCount(2);
    }

    @Test
    void keysWorkOnOtherLayouts() {
        Tab tab = open(Device.DESKTOP, Boards.KEEN);
        assertThat(tab.cell(0)).isFocused();

        keyDown(tab, "&", "Digit1", false);
        assertThat(tab.cell(0)).hasAttribute("data-value", "1");
        keyDown(tab, "1", "Digit1", true);
        assertThat(tab.button("1")).hasAttribute("aria-pressed", "true");
        keyDown(tab, "z", "KeyY", false);
        assertThat(tab.cell(0)).hasAttribute("data-value", "");
        keyDown(tab, "4", "Numpad4", false);
        assertThat(tab.cell(0)).hasAttribute("data-value", "4");

        tab.button("2").click(new Locator.ClickOptions().setModifiers(List.of(KeyboardModifier.SHIFT)));
        assertThat(tab.cell(0)).hasAttribute("data-value", "4");
        tab.press("Space");
        assertThat(tab.cell(0)).hasAttribute("data-value", "2");
    }

    @Test
    void aChartIsFinishedWithTheKeyboardAlone() {
        Tab tab = open(Device.DESKTOP, "#/mathrax/1");
        Boards.typeAnswer(tab, Boards.chart(1).answer());
        assertThat(tab.board()).hasAttribute("data-state", "solved");
        assertThat(tab.button("Next chart")).isFocused();

        tab.press("Enter");
        assertThat(tab.page()).hasTitle("Chart 2 · Brass Atlas");
        tab.press("Escape");
        assertThat(tab.page().locator(".chart.brass")).containsText("finished in");
        assertThat(tab.page().locator(".chart.begun")).hasCount(0);
    }

    private static void moveMouse(Tab tab, Locator target) {
        BoundingBox box = target.boundingBox();
        tab.page().mouse().move(box.x + box.width / 2, box.y + box.height / 2);
    }

    private static void keyDown(Tab tab, String key, String code, boolean shift) {
        JsonObject event = new JsonObject();
        event.addProperty("type", "keyDown");
        event.addProperty("key", key);
        event.addProperty("code", code);
        event.addProperty("modifiers", shift ? 8 : 0);
        tab.devTools().send("Input.dispatchKeyEvent", event);
    }

    @Test
    void aChallengeIsChosenFromTheMenuAndSoundsOnlyOnceAskedFor() {
        Tab played = open(Device.PHONE, Boards.KEEN);
        Boards.fromMenu(played, "More", "Mode");
        played.assertAccessible().tap(played.button("Challenge")).tap(played.button("Close"));
        played.tap(played.cell(0)).tap(played.button("1"));
        assertThat(played.button("mistakes 1/3")).isVisible();
        assertThat(played.page().evaluate("'bell' in window")).isEqualTo(false);

        Boards.fromMenu(played, "Settings");
        played.page().getByLabel("Quiet sounds").check();
        played.tap(played.button("Close")).tap(played.button("2"));
        played.page().waitForFunction("() => window.bell && bell.currentTime > 0");
    }
}
