package brassatlas.web.platform;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.assembler.DownloadBudget;
import brassatlas.assembler.FileSet;
import brassatlas.store.Atlas;
import brassatlas.store.Deductions;
import brassatlas.text.Language;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.WaitUntilState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The build weighs lists of files. This shows that they are the files that a first visit really fetches. */
class DownloadIT extends BrowserTest {
    private final DownloadBudget budget;

    DownloadIT() throws IOException {
        budget = new DownloadBudget(FileSet.read(HostedSite.BUILT));
    }

    @Test
    void aChartNeedsNoWorker() {
        assertFetchesOnly(HostedSite.plain(HostedSite.BUILT), "#/mathrax/1", budget.chart());
    }

    @Test
    void aChartsFilesAreAskedForBeforeTheProgramHasCome() {
        Visitor visitor = visitor(Device.PHONE);
        List<String> asked = new ArrayList<>();
        visitor.context().onRequest(request -> asked.add(request.url()));
        visitor.context().route("**/page.js", held -> {});
        Tab tab = visitor.open("icons/emblem.svg");
        String address = tab.page().url().replace("icons/emblem.svg", "#/mathrax/" + Atlas.CHART_COUNT);

        tab.page().navigate(address, new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));

        tab.page().waitForCondition(() -> asked.stream().anyMatch(url -> url.contains("deductions")));
        assertThat(asked)
                .anyMatch(url -> url.endsWith("/play.js"))
                .anyMatch(url -> url.endsWith("/charts/" + Atlas.PATH))
                .anyMatch(url -> url.endsWith("/charts/" + Deductions.path(Atlas.CHART_COUNT)));
    }

    @Test
    void aHintWhoseCodeFailsToLoadIsExplainedAndTriedAgain() {
        Visitor visitor = visitor(Device.PHONE);
        visitor.expectError("Failed to load resource");
        visitor.context().route("**/requests.js*", Route::abort);
        Tab tab = visitor.open("#/mathrax/1");
        tab.tap(tab.button("Hint")).dialog().getByRole(AriaRole.ALERT).waitFor();
        visitor.context().unrouteAll();
        tab.tap(tab.button("Try again"));
        tab.tap(tab.dialog().locator(".primary")).button("Show why").waitFor();
    }

    @Test
    void anotherLanguageAddsOnlyItsOwnWords() {
        DownloadBudget.Visit visit = budget.in(Language.of("ja").orElseThrow(), budget.chart());
        assertFetchesOnly(HostedSite.plain(HostedSite.BUILT), "?lang=ja#/mathrax/1", visit);
    }

    @Test
    void aFirstCalcudokuFetchesOnlyTheWebAssemblyWorker() {
        assertFetchesOnly(HostedSite.plain(HostedSite.BUILT), "#/calcudoku", budget.calcudokuInWebAssembly());
    }

    @Test
    void underAStrictPolicyItFetchesOnlyTheJavaScriptWorker() {
        assertFetchesOnly(HostedSite.strict(HostedSite.BUILT), "#/calcudoku", budget.calcudokuInJavaScript());
    }

    @Test
    void aPieceThatFailsToLoadIsExplainedAndTriedAgain() {
        Visitor visitor = visitor(Device.PHONE);
        visitor.expectError("Failed to load resource");
        visitor.context().route("**/play.js", Route::abort);
        visitor.context().route("**/extras.js*", Route::abort);
        Tab tab = visitor.open("#/mathrax/1");
        tab.tap(tab.button("Try again")).tap(tab.cell(0));
        tab.press("l").page().locator(".toast").getByText("did not load").waitFor();
        tab.tap(tab.button("Inspect seal")).page().locator(".panel .alert").waitFor();
        tab.resize(Device.ANDROID).page().evaluate("() => document.documentElement.style.fontSize = '150%'");
        BoundingBox retry = tab.settle().button("Try again").boundingBox();
        assertThat(retry.y + retry.height)
                .isLessThanOrEqualTo(tab.page().locator(".play-controls").boundingBox().y);
        tab.tap(tab.button("Menu"));
        tab.dialog().getByRole(AriaRole.ALERT).waitFor();
        visitor.context().unrouteAll();
        tab.tap(tab.dialog().getByText("Try again", new Locator.GetByTextOptions().setExact(true)))
                .button("Restart")
                .waitFor();
    }

    private void assertFetchesOnly(HostedSite site, String route, DownloadBudget.Visit visit) {
        Visitor visitor = closeAfterwards(new Visitor(closeAfterwards(site), Device.PHONE, options -> {}));
        List<String> fetched = new ArrayList<>();
        visitor.context().onRequest(request -> fetched.add(request.url().replace(site.url(""), "")));

        visitor.open(route).board().waitFor();

        fetched.removeIf(
                path -> path.isEmpty() || path.startsWith("?") || path.contains("fonts/") || path.startsWith("icons/"));
        assertThat(fetched)
                .doesNotHaveDuplicates()
                .isSubsetOf(visit.files())
                .contains(visit.files().get(visit.files().size() - 1));
    }
}
