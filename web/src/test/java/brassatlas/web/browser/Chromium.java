package brassatlas.web.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The one browser of a test run. It starts on first use and ends with the JVM, whose exit closes its driver's pipe. */
public final class Chromium {
    /**
     * The address bar's pop-ups cost a second of processor time in each context. Naming them replaces Playwright's own
     * list, so the features that disturb a test or call home are named again.
     */
    private static final String UNWANTED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
            + "InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,"
            + "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,Translate,"
            + "MediaRouter,DialMediaRouteProvider,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,ZoomOverlay";

    /**
     * Chromium looks for no update of a service worker until it counts its own start as over. That takes three minutes
     * if its first tab falls behind another while it loads. The screenshot feature is Playwright's own, named again.
     */
    private static final String WANTED_FEATURES =
            "ImprovedStartupBestEffortDelay:StartupDelayFailsafeTimeout/2s,CDPScreenshotNewSurface";

    private static final List<String> ARGUMENTS = List.of(
            "--disable-gpu",
            "--disable-quic",
            "--disable-features=" + UNWANTED_FEATURES,
            "--enable-features=" + WANTED_FEATURES);

    private static Playwright playwright;
    private static Path executable;
    private static Browser browser;

    private Chromium() {}

    public static Playwright playwright() {
        if (playwright == null) {
            // Left alone, Playwright would download three browsers.
            var options = new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1"));
            playwright = CompletableFuture.supplyAsync(() -> Playwright.create(options), Chromium::runAsDaemon)
                    .join();
            Looking.teach(playwright);
        }
        return playwright;
    }

    /** Playwright's threads take after the one that creates it, and only daemons let the JVM end. */
    private static void runAsDaemon(Runnable task) {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
    }

    private static Path executable() {
        if (executable == null) {
            executable = ChromiumFinder.find(Path.of(playwright().chromium().executablePath()));
        }
        return executable;
    }

    /** A browser of its own, whose profile outlives it. */
    public static BrowserContext withProfile(Path profile) {
        return playwright()
                .chromium()
                .launchPersistentContext(
                        profile,
                        new BrowserType.LaunchPersistentContextOptions()
                                .setExecutablePath(executable())
                                .setArgs(ARGUMENTS));
    }

    public static Browser browser() {
        if (browser == null) {
            browser = playwright()
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(executable())
                            .setArgs(ARGUMENTS));
        }
        return browser;
    }
}
