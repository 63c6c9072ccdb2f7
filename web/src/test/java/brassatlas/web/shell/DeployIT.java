package brassatlas.web.shell;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import brassatlas.assembler.FileSet;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A deploy deletes the build that an open page came from. */
class DeployIT extends BrowserTest {
    /** It opens without the worker that gives hints. */
    private static final String DAILY = "#/daily/calcudoku/2026-01-05";

    private static final String FULL =
            "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }";
    private static final String DENIED =
            "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})";

    private final FileSet built = FileSet.read(HostedSite.BUILT);

    @TempDir
    Path hosted;

    private Visitor visitor;
    private int cell;

    DeployIT() throws IOException {}

    @BeforeEach
    void host() throws IOException {
        built.replace(hosted);
        visitor = closeAfterwards(new Visitor(closeAfterwards(HostedSite.plain(hosted)), Device.PHONE, options -> {}));
        visitor.expectError("builds/");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "embed.html"})
    void thePageSaysSoAndUpdatesWithItsBoardKept(String page) throws IOException {
        Tab tab = askForAHintAfterADeploy(page);

        tab.page().waitForResponse("**/builds/next/page.css", () -> tab.tap(tab.button("Update")));
        assertThat(tab.cell(cell)).hasAttribute("data-value", "2");
        assertThat(tab.tap(tab.button("Hint"))
                        .page()
                        .locator(".hinting .actions button")
                        .first())
                .isVisible();
        assertThat(tab.dialog()).hasCount(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "embed.html"})
    void noUpdateIsOfferedThatWouldLoseAMove(String page) throws IOException {
        visitor.context().addInitScript(page.isEmpty() ? FULL : DENIED);
        Tab tab = askForAHintAfterADeploy(page);

        assertThat(tab.dialog()).containsText("not saved");
        assertThat(tab.button("Update")).hasCount(0);
        assertThat(tab.press("Escape").cell(cell)).hasAttribute("data-value", "2");
    }

    @Test
    void anEmbedWhosePageWasCachedBeforeTheDeployOffersToTryAgain() throws IOException {
        deploy(List.of("index.html"));
        Tab tab = visitor.open("embed.html" + DAILY);
        assertThat(tab.button("Try again")).isVisible();

        built.replace(hosted);
        assertThat(tab.tap(tab.button("Try again")).board()).isVisible();
    }

    private Tab askForAHintAfterADeploy(String page) throws IOException {
        Tab tab = visitor.open(page + DAILY);
        cell = tab.digits().indexOf('0');
        tab.tap(tab.cell(cell)).press("2").page().waitForFunction("() => self['started extras.js']");
        deploy(List.of("index.html", "embed.html"));
        assertThat(tab.tap(tab.button("Hint")).dialog()).containsText("a new version has replaced this one");
        return tab;
    }

    private void deploy(List<String> pages) throws IOException {
        try (var builds = Files.list(hosted.resolve("builds"))) {
            Files.move(builds.findFirst().orElseThrow(), hosted.resolve("builds/next"));
        }
        for (String page : pages) {
            String html = new String(built.bytes(page), UTF_8);
            Files.writeString(hosted.resolve(page), html.replaceAll("builds/\\w+", "builds/next"));
        }
    }
}
