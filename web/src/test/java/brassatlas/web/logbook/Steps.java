package brassatlas.web.logbook;

import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;

/** What these tests do again and again. */
final class Steps {
    private Steps() {}

    /** On a board with cell-first input. */
    static void enter(Tab tab, int cell, int digit) {
        tab.cell(cell).click();
        tab.press(String.valueOf(digit));
    }

    static String downloaded(Tab tab, Locator button) {
        try {
            return Files.readString(tab.page().waitForDownload(button::click).path());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void choose(Tab tab, String button, String text) {
        tab.page()
                .waitForFileChooser(tab.button(button)::click)
                .setFiles(new FilePayload("file.txt", "text/plain", text.getBytes(StandardCharsets.UTF_8)));
    }

    static void importFile(Tab tab, String text) {
        choose(tab.go("#/open"), "Choose a file", text);
    }

    static Locator alert(Tab tab) {
        return tab.page().locator("main").getByRole(AriaRole.ALERT);
    }

    static Locator main(Tab tab) {
        return tab.page().locator("main");
    }

    static Object stored(Tab tab) {
        return tab.page().evaluate("() => Object.entries(localStorage).sort().join('\\n')");
    }

    static boolean overflows(Tab tab) {
        return (Boolean) tab.settle().page().evaluate("() => document.documentElement.scrollWidth > innerWidth");
    }
}
