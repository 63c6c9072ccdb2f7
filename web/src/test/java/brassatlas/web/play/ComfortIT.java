package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import com.microsoft.playwright.options.BoundingBox;
import org.junit.jupiter.api.Test;

/** The board can be enlarged, keeps the screen on, and rests while nothing changes. */
class ComfortIT extends BrowserTest {
    private static final String COUNT_LOCKS = """
            window.locks = 0;
            Object.defineProperty(navigator, 'wakeLock', {value: {async request() {
              locks++;
              return {release() { locks--; }};
            }}});""";

    /** Each drawing reads the tab's title. The clock's ticks draw too, so the events are sent in one go. */
    private static final String DRAWINGS_BY_HOVER = """
            async () => {
              let drawings = 0;
              // Every drawing of the board, alone or with the page, asks where the focus is.
              const focused = document.activeElement;
              Object.defineProperty(document, 'activeElement', {get() { drawings++; return focused; }});
              for (const target of document.querySelectorAll('[role=gridcell], .play-controls button')) {
                for (const type of ['pointerover', 'pointermove', 'pointerleave']) {
                  target.dispatchEvent(new PointerEvent(type, {bubbles: true}));
                }
              }
              await null;
              const byHover = drawings;
              document.querySelector('.pad button').click();
              await null;
              return [byHover, drawings > 0].join();
            }""";

    @Test
    void aPinchEnlargesAndEntersNothingAndATapThenFindsItsCell() {
        Tab tab = open(Device.PHONE, Boards.MATHRAX);
        String before = tab.digits();
        BoundingBox middle = tab.cell(12).boundingBox();
        double x = middle.x + middle.width / 2;
        double y = middle.y + middle.height / 2;

        tab.fingers()
                .down(x - 30, y)
                .down(x + 30, y)
                .moveTo(x + 45, y)
                .moveTo(x + 66, y)
                .up()
                .up();

        assertThat(tab.settle().cell(12).boundingBox().width).isBetween(1.55 * middle.width, 1.65 * middle.width);
        assertThat(tab.digits()).isEqualTo(before);
        assertThat(tab.button("Undo")).hasAttribute("aria-disabled", "true");
        assertThat(tab.tap(tab.cell(7)).cell(7)).hasAttribute("data-value", "1");
        tab.tap(tab.button("Show the whole board")).settle();
        assertThat(tab.cell(12).boundingBox()).usingRecursiveComparison().isEqualTo(middle);
    }

    @Test
    void keysAndTheWheelEnlargeItTooAndHoveringDrawsNothing() {
        Tab tab = open(Device.DESKTOP, Boards.KEEN);
        tab.board().waitFor();
        BoundingBox whole = tab.board().boundingBox();

        tab.press("m", "ArrowRight", "ArrowRight", "ArrowRight").settle();
        BoundingBox last = tab.cell(3).boundingBox();
        assertThat(last.width).isGreaterThan(whole.width / 3);
        assertThat(last.x + last.width).isBetween(whole.x + whole.width - 1, whole.x + whole.width + 1);

        tab.press("m").cell(5).hover();
        assertThat(tab.button("Show the whole board")).hasCount(0);
        tab.page().keyboard().down("Control");
        tab.page().mouse().wheel(0, -100);
        assertThat(tab.button("Show the whole board")).isVisible();
        assertThat(tab.page().evaluate(DRAWINGS_BY_HOVER)).isEqualTo("0,true");
    }

    @Test
    void theScreenStaysOnJustWhileABoardIsInPlay() {
        Visitor visitor = visitor(Device.PHONE);
        visitor.context().addInitScript(COUNT_LOCKS);
        Tab tab = visitor.open(Boards.KEEN);
        tab.page().waitForFunction("() => locks === 1");
        tab.tap(tab.button("Pause")).page().waitForFunction("() => locks === 0");
        tab.tap(tab.button("Resume")).page().waitForFunction("() => locks === 1");
        tab.tap(tab.button("Back")).page().waitForFunction("() => locks === 0");
    }
}
