package brassatlas.web.workshop;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Route;
import brassatlas.app.learn.TeachingPuzzles;
import brassatlas.assembler.DownloadBudget;
import brassatlas.assembler.FileSet;
import brassatlas.engine.ScanRequest;
import brassatlas.puzzle.Puzzle;
import brassatlas.scan.PictureReader;
import brassatlas.scan.grid.Pixels;
import brassatlas.solver.Solver;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScanIT extends BrowserTest {
    private static final Puzzle PUZZLE = Photos.SIX.puzzle();

    /** Keeps what the reader's worker says, from its "ready" on. */
    private static final String OVERHEAR = """
            window.said = [];
            window.Worker = class extends Worker {
              constructor(url, options) {
                super(url, options);
                if (options.name === 'reader') this.addEventListener('message', event => said.push(event.data));
              }
            };""";

    private static final String HAND_OVER = """
            ([how, base64]) => {
              const carrier = new DataTransfer();
              carrier.items.add(new File([Uint8Array.from(atob(base64), c => c.charCodeAt(0))], 'p.png', {type: 'image/png'}));
              if (how === 'share') {
                const form = Object.assign(document.createElement('form'), {method: 'post', action: 'share', enctype: 'multipart/form-data'});
                form.append(Object.assign(document.createElement('input'), {type: 'file', name: 'picture', files: carrier.files}));
                document.body.appendChild(form).submit();
              } else {
                document.body.dispatchEvent(how === 'drop'
                    ? new DragEvent(how, {dataTransfer: carrier, bubbles: true})
                    : new ClipboardEvent(how, {clipboardData: carrier, bubbles: true}));
              }
            }""";

    @Test
    void fourTapsLeadFromHomeToAHintAndThePictureGoesNowhere() throws IOException {
        FilePayload photo = Photos.jpeg(Photos.of(PUZZLE, 1200, 900));
        Visitor visitor = visitor(Device.PHONE);
        List<String> sent = new ArrayList<>();
        visitor.context().onRequest(request -> sent.add(request.method()));
        Tab tab = visitor.open("#/");

        tab.tap(tab.page().getByText("A puzzle on paper"));
        tab.page().waitForFileChooser(() -> tab.tap(tab.button("Take a photo"))).setFiles(photo);
        assertThat(tab.page().locator(".subtitle")).hasText("6×6 · One answer · Hard");
        assertThat(tab.page().locator("main h1")).isFocused();
        tab.assertAccessible().assertNothingClippedAtAnySize();
        tab.tap(tab.button("Play it")).tap(tab.button("Hint"));

        assertThat(tab.button("Show why")).isVisible();
        assertThat(tab.page().url()).endsWith(Route.play(PUZZLE).href());
        assertThat(sent).containsOnly("GET");
        assertThat((Integer) tab.page().evaluate("JSON.stringify([localStorage, sessionStorage]).length"))
                .isLessThan(2000);

        assertThat(tab.back().button("Play it")).isVisible();
        tab.tap(tab.button("Mark the corners"));
        BoundingBox turned = tab.page().locator(".scan-photo").boundingBox();
        assertThat(turned.height).isGreaterThan(turned.width);
        assertThat(tab.tap(tab.button("Read it")).button("Play it")).isVisible();
        assertThat(tab.reload().page().locator(".alert")).containsText("never stored");
    }

    @Test
    void theJvmAndBothWorkersGiveTheSameReadingFromTheFilesThatTheBudgetWeighs() throws IOException {
        BufferedImage image = Photos.of(TeachingPuzzles.SEALED, 640, 560);
        List<String> expected = new ArrayList<>(List.of("ready"));
        try (InputStream weights = PictureReader.class.getResourceAsStream(PictureReader.WEIGHTS)) {
            Pixels pixels = new Pixels(640, 560, (y, argb) -> image.getRGB(0, y, 640, 1, argb, 0, 640));
            ScanRequest.answer(
                    new ScanRequest(List.of()).encode(),
                    pixels,
                    ScanRequest.reader(weights.readAllBytes(), new Solver()),
                    expected::add);
        }
        DownloadBudget budget = new DownloadBudget(FileSet.read(HostedSite.BUILT));

        for (boolean webAssembly : List.of(true, false)) {
            HostedSite site = closeAfterwards(
                    webAssembly ? HostedSite.plain(HostedSite.BUILT) : HostedSite.strict(HostedSite.BUILT));
            Visitor visitor = closeAfterwards(new Visitor(site, Device.DESKTOP, options -> {}));
            visitor.context().addInitScript(OVERHEAR);
            List<String> fetched = new ArrayList<>();
            visitor.context().onRequest(request -> fetched.add(request.url().replace(site.url(""), "")));
            Tab tab = visitor.open("#/scan");
            choose(tab, Photos.png(image)).button("Play it").click();

            assertThat(tab.page().evaluate("said")).isEqualTo(expected);
            assertThat(tab.page().url())
                    .endsWith(Route.play(TeachingPuzzles.SEALED).href());
            List<String> weighed = (webAssembly ? budget.readerInWebAssembly() : budget.readerInJavaScript()).files();
            assertThat(fetched)
                    .containsAll(weighed)
                    .filteredOn(path -> path.contains("/reader."))
                    .hasSize(1);
        }
    }

    @Test
    void aMissingLabelIsTypedAndThenThePlayersDigitsAreCopiedOnFullStorage() throws IOException {
        Tab tab = choose(open(Device.PHONE, "#/scan"), Photos.withoutALabel());
        tab.fillStorage();

        tab.tap(tab.button("Open it in the workshop"));
        assertThat(tab.page().locator(".workshop .traced canvas.scan-underlay")).isVisible();
        tab.tap(tab.button("Back")).button("Type the clue as it is printed").waitFor();
        tab.assertAccessible().assertNothingClippedAtAnySize().tap(tab.button("Type the clue as it is printed"));
        tab.assertAccessible().assertNothingClippedAtAnySize();
        tab.tap(tab.button("1")).tap(tab.button("2")).tap(tab.button("Times")).tap(tab.button("Add my digits"));

        tab.tap(tab.button("2")).tap(tab.button("Skip this cell")).tap(tab.button("1"));
        tab.assertAccessible().assertNothingClippedAtAnySize();
        tab.tap(tab.button("Play it")).button("Hint").waitFor();
        assertThat(tab.digits()).startsWith("2010");
        assertThat(tab.tap(tab.button("Check")).button("Back to the last correct board"))
                .isVisible();
        assertThat(tab.page().url())
                .endsWith(Route.play(TeachingPuzzles.CALCUDOKU).href());
    }

    @Test
    void theDevicesBackLeavesThePadAndTheCornersBeforeItLeavesThePicture() throws IOException {
        Tab tab = open(Device.PHONE, "#/");
        choose(tab.go("#/scan"), Photos.withoutALabel());

        tab.tap(tab.button("Type the clue as it is printed")).button("Times").waitFor();
        tab.back().button("Type the clue as it is printed").waitFor();
        tab.tap(tab.button("Mark the corners")).button("Read it").waitFor();
        tab.back().button("Type the clue as it is printed").waitFor();

        assertThat(tab.back().link("Play")).isVisible();
    }

    @Test
    void aHugePictureIsRefusedAndWhereNoGridIsFoundTheCornersLeadToTheWorkshop() throws IOException {
        Tab tab = open(Device.PHONE, "#/");
        FilePayload huge = Photos.blank();
        ByteBuffer.wrap(huge.buffer).putInt(16, 1_000_000);
        handOver(tab, "drop", huge);
        assertThat(tab.page().locator(".alert")).containsText("the limit is 120 megapixels");
        handOver(tab, "drop", Photos.blank());
        Locator ring = tab.button("Top left corner");
        BoundingBox first = ring.boundingBox();

        tab.fingers().down(ring).moveTo(first.x - 30, first.y + 40).up();
        BoundingBox dragged = tab.settle().button("Top left corner").boundingBox();
        assertThat(dragged.x).isLessThan(first.x - 30);
        ring.press("Shift+ArrowDown");
        assertThat(ring.boundingBox().y).isGreaterThan(dragged.y + 5);
        tab.assertAccessible().assertNothingClippedAtAnySize().tap(tab.button("Read it"));
        assertThat(tab.page().locator(".scan-sheet")).containsText("within these corners");

        tab.tap(tab.button("Copy it by hand"));
        assertThat(tab.page().locator(".workshop .traced")).isVisible();
    }

    @Test
    void aReaderThatCannotLoadIsTriedAgainAndOneThatHangsIsCancelled() throws IOException {
        Visitor visitor = visitor(Device.PHONE);
        visitor.expectError("Failed to");
        visitor.context().route("**/labels.bin*", request -> request.abort());
        Tab tab = visitor.open("#/");
        handOver(tab, "paste", Photos.png(Photos.of(TeachingPuzzles.CALCUDOKU, 500, 500)));
        tab.button("Try again").waitFor();

        visitor.context().unrouteAll();
        visitor.context().route("**/labels.bin*", held -> {});
        tab.tap(tab.button("Try again")).tap(tab.button("Cancel"));
        tab.page().waitForCondition(() -> tab.page().workers().isEmpty());

        visitor.context().unrouteAll();
        assertThat(tab.tap(tab.button("Try again")).button("Play it")).isVisible();
    }

    @Test
    void aPictureThatIsSharedToTheAppIsReadWithoutAServerAndHandedOverOnce() throws IOException {
        HostedSite site = closeAfterwards(HostedSite.plain(HostedSite.BUILT));
        Tab tab = closeAfterwards(new Visitor(
                        site, Device.PHONE, options -> options.setServiceWorkers(ServiceWorkerPolicy.ALLOW)))
                .open("#/");
        tab.page().waitForFunction("() => navigator.serviceWorker.controller !== null");
        tab.devTools().send("Network.clearBrowserCache");
        site.close();

        handOver(tab, "share", Photos.png(Photos.of(TeachingPuzzles.CALCUDOKU, 500, 500)));

        assertThat(tab.button("Play it")).isVisible();
        assertThat(tab.page().url()).endsWith("#/scan");
        assertThat(tab.page().evaluate("async () => (await fetch('share')).status"))
                .isEqualTo(204);
    }

    private static Tab choose(Tab tab, FilePayload file) {
        tab.page().locator("input[type=file]").setInputFiles(file);
        return tab;
    }

    private static void handOver(Tab tab, String how, FilePayload file) {
        tab.page().evaluate(HAND_OVER, List.of(how, Base64.getEncoder().encodeToString(file.buffer)));
    }
}
