package brassatlas.web.others;

import brassatlas.web.browser.Chromium;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import java.nio.file.Path;

/** A stock Firefox, through Playwright and WebDriver BiDi. */
final class FirefoxPilot implements Pilot {
    private final Browser browser = Chromium.playwright()
            .firefox()
            .launch(new BrowserType.LaunchOptions()
                    .setChannel("moz-firefox")
                    .setExecutablePath(Path.of(System.getProperty("firefox", "/usr/bin/firefox-esr"))));
    private final Page page = browser.newPage();

    @Override
    public void open(String url) {
        page.navigate(url);
    }

    @Override
    public void reload() {
        page.reload();
    }

    @Override
    public String evaluate(String expression) {
        return (String) page.evaluate("async () => String(await (" + expression + "))");
    }

    @Override
    public void click(String xpath) {
        page.click("xpath=" + xpath);
    }

    @Override
    public void screenshot(Path file) {
        page.screenshot(new Page.ScreenshotOptions().setPath(file));
    }

    @Override
    public void close() {
        browser.close();
    }
}
