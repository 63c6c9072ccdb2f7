package brassatlas.web.shell;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.OddHost;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import brassatlas.web.platform.SiteFiles;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OddHostsIT extends BrowserTest {
    private static final String COUNT_STORED =
            "async () => (await (await caches.open((await caches.keys())[0] || 'none')).keys()).length";

    private final OddHost host = closeAfterwards(new OddHost());

    OddHostsIT() throws IOException {}

    @Test
    void aFolderThatRedirectsToItsPageOpensAgainAndOffline() {
        host.where("", OddHost.redirectTo("index.html"));
        Tab tab = stored("#/");
        assertThat(tab.visitor().open("#/mathrax/1").board()).isVisible();
        host.close();
        assertThat(tab.visitor().open("index.html#/mathrax/2").board()).isVisible();
    }

    @Test
    void aPageServedOnlyByItsNameInstallsAndAnEmptiedCacheIsRefilled() {
        host.where("", OddHost.MISSING);
        Tab tab = stored("index.html#/");
        assertThat((String) tab.page().evaluate("async () => (await (await fetch(manifest.href)).json()).start_url"))
                .isEqualTo("./index.html");
        Object all = tab.page().evaluate(COUNT_STORED);

        tab.page()
                .evaluate("async () => { for (const key of await (await caches.open((await caches.keys())[0])).keys())"
                        + " await (await caches.open((await caches.keys())[0])).delete(key); }");
        tab.reload()
                .page()
                .waitForCondition(() -> tab.page().evaluate(COUNT_STORED).equals(all));

        host.close();
        assertThat(tab.visitor().open("#/calcudoku").board()).isVisible();
    }

    @ParameterizedTest
    @CsvSource({
        "page.js, missing, #/mathrax/1",
        "page.js, html, #/mathrax/1",
        "play.js, html, #/mathrax/1",
        "requests.js, missing, #/calcudoku",
        "home.js, hangs, #/",
        "home.css, html, #/",
        "page.js, hangs, #/mathrax/1",
        "page.css, html, #/mathrax/1",
        "page.css, hangs, #/mathrax/1",
        "screens.js, html, #/help/mathrax",
        "screens.js, hangs, #/help/mathrax",
        "screens.css, html, #/help/mathrax",
        "worker.js, html, #/calcudoku",
        "engine.wasm, hangs, #/calcudoku",
        "index.txt, hangs, #/mathrax/1"
    })
    void aFileThatDoesNotComeIsReportedAndTryingAgainMendsIt(String file, String fault, String route) {
        host.where(
                file,
                Map.of("missing", OddHost.MISSING, "html", OddHost.HTML, "hangs", OddHost.HANGS)
                        .get(fault));
        Visitor visitor = visitor(ServiceWorkerPolicy.BLOCK);
        visitor.expectError("");
        visitor.controlClock();
        Tab tab = visitor.open("icons/emblem.svg").startGoing(route);
        tab.page().waitForCondition(() -> {
            // A preloaded file is asked for before the page's own have come, which the clock must not overtake.
            if (fault.equals("hangs") && host.wasAskedFor(file) && (file.startsWith("page.") || hasStarted(tab))) {
                visitor.context().clock().fastForward(SiteFiles.PATIENCE_MILLIS);
            }
            return tab.button("Try again").isVisible();
        });
        assertThat(tab.page().getByRole(AriaRole.ALERT)).containsText("did not load");

        host.mend();
        tab.tap(tab.button("Try again"));

        assertThat(tab.page().locator(".board").first()).isVisible();
        assertThat(tab.page().locator("main")).hasCount(1);
    }

    @Test
    void aGameThatCannotStartSaysSoInTheLanguageOfTheAddressOrTheSettings() {
        Visitor visitor = visitor(ServiceWorkerPolicy.BLOCK);
        visitor.expectError("");
        host.where("page.js", OddHost.MISSING);
        Tab tab = visitor.open("?lang=de");
        assertThat(tab.page().getByRole(AriaRole.ALERT)).containsText("Das Spiel wurde nicht geladen");

        host.mend();
        tab.tap(tab.page().locator("#try-again")).page().locator("main h1").waitFor();
        host.where("page.js", OddHost.MISSING);

        assertThat(tab.go("").page().getByRole(AriaRole.ALERT)).containsText("Das Spiel wurde nicht geladen");
    }

    @Test
    void aBrowserWithOnlyPartOfWebAssemblyDownloadsNoneOfIt() {
        host.where("worker.js", host.prefixedWith("WebAssembly.validate = bytes => !bytes.join().includes('31,64');"));
        assertThat(visitor(ServiceWorkerPolicy.BLOCK).open("#/calcudoku").board())
                .isVisible();
        assertThat(host.wasAskedFor("engine.wasm")).isFalse();
    }

    private static boolean hasStarted(Tab tab) {
        return (Boolean) tab.page().evaluate("() => !!self['started page.js'] && document.readyState !== 'loading'");
    }

    private Tab stored(String route) {
        Visitor visitor = visitor(ServiceWorkerPolicy.ALLOW);
        visitor.expectError("404");
        Tab tab = visitor.open(route);
        tab.page().waitForFunction("() => navigator.serviceWorker.controller !== null");
        return tab;
    }

    private Visitor visitor(ServiceWorkerPolicy workers) {
        return closeAfterwards(new Visitor(host.site(), Device.PHONE, options -> options.setServiceWorkers(workers)));
    }
}
