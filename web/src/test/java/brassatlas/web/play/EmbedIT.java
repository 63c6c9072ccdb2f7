package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The board inside another site's article. */
class EmbedIT extends BrowserTest {
    @Test
    void aSwipeFromThePadOrTheToolsScrollsTheArticleAndPressesNothing() {
        Tab tab = article("");
        FrameLocator frame = tab.page().frameLocator("iframe");
        Locator cell = frame.locator("[role=gridcell]").first();
        tab.tap(cell).tap(frame.locator(".pad [aria-label='2']"));
        assertThat(cell).hasAttribute("data-value", "2");

        for (String control : new String[] {".pad [aria-label='3']", ".pad .eraser", ".tool:has-text('Undo')"}) {
            tab.page().evaluate("scrollTo(0, 0)");
            BoundingBox box =
                    tab.settle().page().frameLocator("iframe").locator(control).boundingBox();
            double x = box.x + box.width / 2;
            double y = box.y + box.height / 2;
            tab.fingers().down(x, y).moveTo(x, y - 18).moveTo(x, y - 60);
            tab.page().waitForFunction("() => scrollY > 0");
            tab.fingers().up();
            assertThat(tab.settle().page().frames().get(1).getAttribute("[role=gridcell]", "data-value"))
                    .as(control)
                    .isEqualTo("2");
        }
    }

    @Test
    void aSandboxedBoardGivesHintsAndItsLinkOpensAGameThatPlays() {
        Tab tab = article("sandbox='allow-scripts allow-popups'");
        // This host does not share its fonts and published files with a page that has no origin.
        tab.visitor().expectError("CORS");
        tab.visitor().expectError("ERR_FAILED");
        FrameLocator frame = tab.page().frameLocator("iframe");

        frame.getByText("Hint", new FrameLocator.GetByTextOptions().setExact(true))
                .click();
        assertThat(frame.getByText("Show why")).isVisible();

        assertThat(frame.locator("meta[http-equiv]").getAttribute("content"))
                .as("WebKit matches 'self' with nothing here")
                .startsWith("default-src 'self' http://localhost:");

        Page game = tab.page().waitForPopup(frame.locator(".subtitle a")::click);
        assertThat(game.locator("[role=gridcell]")).hasCount(16);
        game.evaluate("location.hash = '#/help/calcudoku'");
        assertThat(game.locator("h1")).containsText("How to play");
    }

    @Test
    void aBoardThatCannotBeStoredSaysSoAndOutlastsAChangeOfAddress() {
        Tab tab = article("sandbox='allow-scripts'");
        tab.visitor().expectError("CORS");
        tab.visitor().expectError("ERR_FAILED");
        FrameLocator frame = tab.page().frameLocator("iframe");
        Locator cells = frame.locator("[role=gridcell]");
        tab.tap(cells.first()).tap(frame.locator(".pad [aria-label='2']"));
        assertThat(frame.getByText("a reload empties this board")).isVisible();

        String point = "route => document.querySelector('iframe').src = 'embed.html' + route";
        tab.page().evaluate(point, Boards.MATHRAX);
        assertThat(cells).hasCount(25);
        tab.page().evaluate(point, Boards.KEEN);
        assertThat(cells).hasCount(16);
        assertThat(cells.first()).hasAttribute("data-value", "2");

        tab.page().evaluate(point, "#daily/mini");
        assertThat(frame.getByText("Open in a new tab")).hasAttribute("href", Pattern.compile("#/daily/mini$"));
    }

    /** The article is only a little longer than the screen, so that a swipe cannot fling the board out of sight. */
    private Tab article(String attributes) {
        String html = "<meta name=viewport content='width=device-width'><link rel=icon href=data:,>"
                + "<body style='margin:0;height:calc(100vh + 20px)'><iframe width=340 height=560 " + attributes
                + " src='embed.html" + Boards.KEEN + "'></iframe>";
        Tab tab = visitor(Device.ANDROID).blank();
        tab.page()
                .route(
                        "**/article.html",
                        route -> route.fulfill(new Route.FulfillOptions()
                                .setContentType("text/html")
                                .setBody(html)));
        return tab.go("article.html");
    }
}
