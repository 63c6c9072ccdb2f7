package brassatlas.web.board;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.charts.press.PictureFormat;
import brassatlas.drawing.Picture;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Signs;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import brassatlas.web.play.Boards;
import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ScreenshotScale;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PublishIT extends BrowserTest {
    private static final int SQUARE = 60;

    /** A browser sets a sign after a digit a little higher than the PDF does, which stays below this. */
    private static final double ALIKE = 0.1;

    /** The walls, and each label and seal with its place, in the board's units. */
    private static final String SHAPES = """
            (root, walls) => {
              const svg = root.ownerSVGElement || root, space = svg.getScreenCTM().inverse();
              const at = (shape, x, y) => {
                const point = new DOMPoint(x, y).matrixTransform(space.multiply(shape.getScreenCTM()));
                return Math.round(point.x) + ',' + Math.round(point.y);
              };
              return [svg.querySelector(walls).getAttribute('d'),
                ...[...svg.querySelectorAll('text.cage-label, text.seal-label, :scope > path ~ text')]
                  .map(text => text.textContent + at(text, +text.getAttribute('x'), +text.getAttribute('y'))),
                ...[...svg.querySelectorAll('circle.face, :scope > circle')]
                  .map(seal => seal.getAttribute('r') + '@' + at(seal, +seal.getAttribute('cx'), +seal.getAttribute('cy')))];
            }""";

    @Test
    void thePageItsSvgItsPngAndThePdfShowTheSameBoard() throws IOException {
        Verdict.Proved proved = Boards.dealt(Game.SEALED, 5, Level.MEDIUM);
        Tab tab = open(Device.PHONE, Boards.route(proved));
        Object onPage = tab.page().locator(".live path.walls").evaluate(SHAPES, "path.walls");
        Boards.fromMenu(tab, "More", "Embed or save");
        String svg = Files.readString(save(tab, "Save as SVG"));
        BufferedImage png = ImageIO.read(save(tab, "Save as PNG").toFile());

        Page viewer = tab.visitor().blank().page();
        viewer.setViewportSize(Picture.PIXELS, Picture.PIXELS);
        viewer.setContent("<body style='margin:0;width:100vw'><meta name=viewport content='width=device-width'>" + svg);
        viewer.evaluate("document.fonts.ready");
        List<?> inFile = (List<?>) viewer.locator("svg").evaluate(SHAPES, "path[stroke='rgb(0,0,0)']");
        assertThat((List<?>) onPage)
                .hasSizeGreaterThan(proved.puzzle().seals().size() * 2)
                .allMatch(inFile::contains);

        BufferedImage pdf = image(PictureFormat.PNG.write(Picture.of(proved.puzzle(), Signs.USUAL), ""));
        BufferedImage drawn = image(viewer.screenshot(new Page.ScreenshotOptions().setScale(ScreenshotScale.CSS)));
        assertThat(worstDifference(pdf, drawn)).isLessThan(ALIKE);
        assertThat(worstDifference(pdf, png)).isLessThan(ALIKE);
        Picture otherSigns = Picture.of(proved.puzzle(), new Signs('·', ':'));
        assertThat(worstDifference(image(PictureFormat.PNG.write(otherSigns, "")), drawn))
                .isGreaterThan(ALIKE);
    }

    @Test
    void theSnippetPlaysWithoutStorageLeavesItsParentAloneAndReportsTheFinish() {
        Visitor visitor = visitor(
                Device.ANDROID, options -> options.setPermissions(List.of("clipboard-read", "clipboard-write")));
        Tab tab = visitor.open(Boards.KEEN);
        Boards.fromMenu(tab, "Share");
        tab.button("Embed or save").click();
        String snippet = tab.dialog().locator("textarea").inputValue();

        Page page = tab.page();
        visitor.controlClock();
        page.addInitScript("Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})");
        page.route(
                "**/article.html",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("text/html")
                        .setBody(
                                "<meta name=viewport content='width=device-width'><link rel=icon href=data:,><input autofocus>"
                                        + "<script>heard = []; onmessage = event => heard.push(event.data)</script>"
                                        + snippet + "<div style='height:3000px'></div>")));
        page.navigate(page.url().replaceAll("#.*", "article.html"));
        FrameLocator frame = page.frameLocator("iframe");
        Locator cells = frame.locator("[role=gridcell]");
        assertThat(cells).hasCount(16);
        assertThat(page.locator("iframe").boundingBox().height)
                .as("the board and its pad share the screen")
                .isLessThan(Device.ANDROID.height());
        tab.resize(Device.LANDSCAPE);
        BoundingBox sideways = page.locator("iframe").boundingBox();
        assertThat(sideways.height).isLessThan(Device.LANDSCAPE.height());
        assertThat(sideways.width).as("the pad stands beside the board").isGreaterThan(1.5 * sideways.height);
        tab.resize(Device.ANDROID);
        page.clock().runFor(90_000);
        assertThat(frame.locator("[role=timer]")).hasText("0:00");
        assertThat(page.locator("input")).isFocused();

        BoundingBox box = cells.nth(13).boundingBox();
        tab.fingers()
                .down(box.x + 20, box.y + 20)
                .moveTo(box.x + 20, box.y - 30)
                .moveTo(box.x + 20, box.y - 80);
        page.waitForFunction("() => scrollY > 0");
        // Lifting the finger would fling the board out of sight.
        tab.fingers().cancel();
        page.evaluate("scrollTo(0, 0)");

        for (int cell = 0; cell < 16; cell++) {
            cells.nth(cell).click();
            page.keyboard().press(Boards.KEEN_ANSWER.substring(cell, cell + 1));
            if (cell == 0) {
                page.clock().runFor(30_000);
                assertThat(frame.locator("[role=alert]:visible")).hasCount(0);
            }
        }
        page.waitForFunction("() => heard.length");
        assertThat(page.evaluate("heard.map(each => each.type).join()")).isEqualTo("brass-atlas:solved");
        assertThat((Integer) page.evaluate("heard[0].seconds")).isBetween(30, 89);
    }

    @Test
    void theEmbedTakesALanguageAThemeAndADaily() {
        Tab tab = open(Device.ANDROID, "embed.html?lang=de&theme=night#daily/mathrax/2026-01-05");

        assertThat(tab.board()).hasAttribute("data-state", "playing");
        assertThat(tab.page().locator("html")).hasAttribute("data-theme", "night");
        assertThat(tab.button("Notizen")).isVisible();
        tab.assertAccessible().assertNothingClippedAtAnySize();
    }

    private static Path save(Tab tab, String button) {
        return tab.page().waitForDownload(() -> tab.button(button).click()).path();
    }

    private static BufferedImage image(byte[] png) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(png));
    }

    /** In the ink of any small square, from 0 to 1. */
    private static double worstDifference(BufferedImage one, BufferedImage other) {
        double worst = 0;
        for (int square = 0; square < Picture.PIXELS / SQUARE * (Picture.PIXELS / SQUARE); square++) {
            int left = square * SQUARE % Picture.PIXELS;
            int top = square * SQUARE / Picture.PIXELS * SQUARE;
            int difference = 0;
            for (int pixel = 0; pixel < SQUARE * SQUARE; pixel++) {
                int x = left + pixel % SQUARE;
                int y = top + pixel / SQUARE;
                difference += (one.getRGB(x, y) & 0xff) - (other.getRGB(x, y) & 0xff);
            }
            worst = Math.max(worst, Math.abs(difference) / (255.0 * SQUARE * SQUARE));
        }
        return worst;
    }
}
