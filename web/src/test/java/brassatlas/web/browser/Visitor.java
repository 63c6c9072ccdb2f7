package brassatlas.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One person's browser: fresh storage that its tabs share. Closing it fails if any tab logged an error. */
public final class Visitor implements AutoCloseable {
    /** Only a failing test waits this long, so it can be generous to a busy machine. */
    private static final int PATIENCE_MILLIS = 20_000;

    private final HostedSite site;
    private final BrowserContext context;
    private final List<String> errors = new ArrayList<>();
    private final List<String> expectedErrors = new ArrayList<>();
    private Page front;

    /** By day, in London, with reduced motion and no service worker, unless {@code adjust} says otherwise. */
    public Visitor(HostedSite site, Device device, Consumer<Browser.NewContextOptions> adjust) {
        this(site, Chromium.browser().newContext(options(device, adjust)));
    }

    /** Takes over a context that was made some other way. */
    public Visitor(HostedSite site, BrowserContext context) {
        this.site = site;
        this.context = context;
        context.setDefaultTimeout(PATIENCE_MILLIS);
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        context.addInitScript(Pinned.dateScript());
        context.addInitScript(PageScripts.call("screen.js"));
        context.onWebError(error -> errors.add(error.error()));
        context.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text() + " at " + message.location());
            }
        });
    }

    private static Browser.NewContextOptions options(Device device, Consumer<Browser.NewContextOptions> adjust) {
        Browser.NewContextOptions options = device.options()
                .setLocale("en-GB")
                .setTimezoneId("Europe/London")
                .setColorScheme(ColorScheme.LIGHT)
                .setReducedMotion(ReducedMotion.REDUCE)
                .setServiceWorkers(ServiceWorkerPolicy.BLOCK);
        adjust.accept(options);
        return options;
    }

    public BrowserContext context() {
        return context;
    }

    /** Opens a route in a new tab, and waits for its screen. */
    public Tab open(String route) {
        return blank().go(route);
    }

    /** A new tab with nothing in it, for a downloaded document. */
    public Tab blank() {
        Tab tab = unwatched();
        Looking.beforeEachAction(tab.page());
        return tab;
    }

    /** A blank tab whose taps wait for nothing and are watched by no script, for timing them. */
    public Tab unwatched() {
        Page page = context.newPage();
        page.addInitScript(Pinned.nextTabsRandomScript());
        return new Tab(this, page);
    }

    /** Takes over the timers of this visitor's pages, so that a test can skip ahead. Call it before opening one. */
    public Clock controlClock() {
        context.clock().install(new Clock.InstallOptions().setTime(Pinned.now().toEpochMilli()));
        return context.clock();
    }

    /** Lets errors that contain this text pass, for a test that causes them on purpose. */
    public void expectError(String text) {
        expectedErrors.add(text);
    }

    void bringToFront(Page page) {
        if (!page.equals(front) && !page.isClosed()) {
            page.bringToFront();
            front = page;
        }
    }

    String url(String route) {
        return site.url(route);
    }

    public void assertNoErrors() {
        assertThat(errors)
                .as("errors in the browser's console")
                .filteredOn(error -> expectedErrors.stream().noneMatch(error::contains))
                .isEmpty();
    }

    @Override
    public void close() {
        context.close();
        assertNoErrors();
    }
}
