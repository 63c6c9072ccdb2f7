package brassatlas.web.shell;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.assembler.FileSet;
import brassatlas.assembler.SiteAssembler;
import brassatlas.text.AboutWords;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Chromium;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import brassatlas.web.play.Boards;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OfflineIT extends BrowserTest {
    private static final String STORED_BUILDS = """
            async () => {
              const keys = await (await caches.open((await caches.keys())[0])).keys();
              return new Set(keys.map(key => key.url.match(/builds\\/\\w+/)?.[0]).filter(Boolean)).size;
            }""";

    /** A cache lists its entries in the order in which they were stored. */
    private static final String FIRST_STORED = """
            async () => {
              const keys = await (await caches.open((await caches.keys())[0])).keys();
              return keys.slice(0, 6).map(key => key.url.match(/\\w+\\.(js|css)\\b/)?.[0]).sort().join(' ');
            }""";

    /** Gives the state in which the next release's worker comes to rest. */
    private static final String LOOK_FOR_UPDATE = """
            async () => {
              // The browser also looks by itself after a page has loaded, and may have been first.
              const registration = await (await navigator.serviceWorker.ready).update();
              const worker = registration.installing ?? registration.waiting;
              if (worker.state === 'installing') {
                await new Promise(changed => worker.addEventListener('statechange', changed));
              }
              return worker.state;
            }""";

    @TempDir
    Path folder;

    @Test
    void afterOneVisitItIsInstallableAndAColdStartNeedsNoServer() {
        HostedSite site = closeAfterwards(HostedSite.plain(HostedSite.BUILT));
        try (Visitor online = new Visitor(site, Chromium.withProfile(folder))) {
            Tab tab = untilStored(online.open("#/"));
            assertThat(tab.devTools().send("Page.getInstallabilityErrors").getAsJsonArray("installabilityErrors"))
                    .isEmpty();
            assertThat((String) tab.page().evaluate(FIRST_STORED))
                    .isEqualTo("extras.css extras.js play.js requests.js screens.css screens.js");
            // Only the service worker's copies may answer from here on.
            tab.devTools().send("Network.clearBrowserCache");
        }
        site.close();

        try (Visitor offline = new Visitor(site, Chromium.withProfile(folder))) {
            offline.context().clock().setFixedTime("2026-12-25T12:00:00");
            Tab tab = offline.open("index.html?from=elsewhere#/mathrax/137");
            enterADigit(tab);
            assertThat(tab.print("A4").text()).startsWith("Chart137");

            tab.go("#/calcudoku").button("Hint").click();
            assertThat(tab.button("Show why")).isVisible();
            assertThat(tab.digits()).hasSize(16);

            tab.go("#/daily/mathrax/2026-12-25");
            assertThat(tab.page().locator("h1")).containsText("Daily");
            assertThat(tab.board()).isVisible();
            assertThat(tab.go("#/help/calcudoku").page().locator("h1")).containsText("How to play");
        }
    }

    @Test
    void aNewBuildWaitsForThePlayerNeverMixesWithTheOldAndKeepsTheBoard() throws IOException {
        Path hosted = folder.resolve("site");
        build("first").replace(hosted);
        HostedSite site = closeAfterwards(HostedSite.plain(hosted));
        Visitor visitor = closeAfterwards(
                new Visitor(site, Device.DESKTOP, options -> options.setServiceWorkers(ServiceWorkerPolicy.ALLOW)));
        Tab tab = untilStored(visitor.open("#/calcudoku"));
        String played = enterADigit(tab);
        Tab other = visitor.open("#/");

        FileSet second = build("second");
        Path halfUploaded = folder.resolve("half-uploaded");
        second.replace(halfUploaded);
        String screens = second.paths().stream()
                .filter(path -> path.endsWith("screens.js"))
                .findFirst()
                .orElseThrow();
        Files.writeString(halfUploaded.resolve(screens), "// An upload that is not finished.");
        FileSet.read(halfUploaded).replace(hosted);
        visitor.expectError("integrity");
        assertThat(tab.page().evaluate(LOOK_FOR_UPDATE)).isEqualTo("redundant");
        assertThat(other.button("Update")).hasCount(0);

        second.replace(hosted);
        assertThat(tab.page().evaluate(LOOK_FOR_UPDATE)).isEqualTo("installed");
        assertThat(tab.page().getByText("A new version is ready")).isVisible();
        assertThat(other.button("Update")).isVisible();
        other.assertAccessible();
        assertThat(tab.dialog()).hasCount(0);
        other.fillStorage();
        enterADigit(other.go(Boards.KEEN));
        assertThat(other.go("#/").page().getByText("storage is full")).isVisible();
        assertThat(other.button("Update")).hasCount(0);
        other.page().evaluate("() => { localStorage.removeItem('filler0'); dispatchEvent(new Event('focus')); }");
        assertThat(other.button("Update")).isVisible();
        assertThat(tab.reload().digits()).isEqualTo(played);
        assertThat(bundlesIn(tab)).isEqualTo("first page");

        site.close();
        tab.button("Menu").click();
        tab.button("Update").click();
        tab.page().waitForFunction("() => self.bundles === 'second page'");
        assertThat(tab.digits()).isEqualTo(played);

        assertThat(other.go("#/about").page().getByText("The first screens")).isVisible();
        assertThat(bundlesIn(other)).isEqualTo("first page");
        assertThat(tab.page().evaluate(STORED_BUILDS)).isEqualTo(2);

        other.page().close();
        tab.reload()
                .page()
                .waitForCondition(() -> tab.page().evaluate(STORED_BUILDS).equals(1));
        assertThat(tab.digits()).isEqualTo(played);
    }

    @Test
    void installIsOfferedOnlyWhereItCanWork() {
        Tab android = open(Device.PHONE, "#/");
        assertThat(android.tap(android.button("More")).link("About")).isVisible();
        assertThat(android.button("Install")).hasCount(0);
        android.page().evaluate("""
                () => dispatchEvent(Object.assign(new Event('beforeinstallprompt'), {prompt: () => self.asked = true}))""");
        android.tap(android.button("Install"));
        assertThat(android.page().evaluate("() => self.asked")).isEqualTo(true);
        assertThat(android.button("Install")).hasCount(0);

        android.visitor().context().addInitScript("navigator.standalone = false");
        Tab iPhone = android.reload();
        iPhone.tap(iPhone.button("Install"));
        assertThat(iPhone.dialog()).containsText("Add to Home Screen");
        iPhone.assertAccessible();
    }

    /** Assembles the compiled bundles into a site whose page and screens each say which build they are from. */
    private FileSet build(String name) throws IOException {
        Path project = folder.resolve(name);
        for (String part : List.of("assets", "charts/atlas", "charts/dailies", "charts/records", "web/target/teavm")) {
            FileSet.read(HostedSite.PROJECT.resolve(part)).replace(project.resolve(part));
        }
        Files.copy(HostedSite.PROJECT.resolve("LICENSE"), project.resolve("LICENSE"));
        Path program = project.resolve("web/target/teavm/page.js");
        String marked = Files.readString(program).replace(AboutWords.CHARTS_TITLE, "The " + name + " screens");
        Files.writeString(program, marked + "self.bundles='" + name + " page';");
        return new SiteAssembler(project).assemble();
    }

    private static Object bundlesIn(Tab tab) {
        return tab.page().evaluate("() => self.bundles");
    }

    private static Tab untilStored(Tab tab) {
        tab.page().waitForFunction("() => navigator.serviceWorker.controller !== null");
        return tab;
    }

    private static String enterADigit(Tab tab) {
        int empty = tab.digits().indexOf('0');
        tab.cell(empty).click();
        assertThat(tab.press("2").cell(empty)).hasAttribute("data-value", "2");
        return tab.digits();
    }
}
