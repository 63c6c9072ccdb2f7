package brassatlas.web.browser;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;

/**
 * Makes every tap and click that of a player who has looked first. The game drops a quick second tap on a control that
 * has only just come under the finger, so Playwright waits in that case, and in no other. A quick tap on what was
 * already there goes straight to the game, which must take it.
 */
final class Looking {
    private static final String UNSEEN_CONTROL = """
            {
              query: () => window.unseenControl?.(),
              queryAll: () => [window.unseenControl?.()].filter(Boolean)
            }""";

    private Looking() {}

    static void teach(Playwright playwright) {
        playwright.selectors().register("unseen", UNSEEN_CONTROL);
    }

    static void beforeEachAction(Page page) {
        page.addInitScript(PageScripts.call("looking.js"));
        page.addLocatorHandler(
                page.locator("unseen=control"),
                control -> atNewControls(page),
                new Page.AddLocatorHandlerOptions().setNoWaitAfter(true));
    }

    static void atNewControls(Page page) {
        page.waitForFunction("() => !window.unseenControl?.()");
    }

    /** Waits until no tap, anywhere, could be taken for the second half of the last one. */
    static void atEverything(Page page) {
        page.waitForFunction("() => !window.hasJustTapped?.()");
    }
}
