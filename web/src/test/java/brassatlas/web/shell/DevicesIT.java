package brassatlas.web.shell;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import com.microsoft.playwright.options.AriaRole;
import org.junit.jupiter.api.Test;

/** Chromium, made to lack or add what other browsers do. */
class DevicesIT extends BrowserTest {
    @Test
    void anOldBrowserIsToldSo() {
        Tab tab = phoneWith("CSS.supports = () => false", "#/mathrax/1");

        assertThat(tab.page().getByRole(AriaRole.ALERT)).containsText("too old");
        assertThat(tab.board()).hasCount(0);
    }

    @Test
    void inTheInstalledIosAppABackupGoesToTheShareSheet() {
        Tab tab = phoneWith("""
                navigator.standalone = true;
                navigator.canShare = () => true;
                navigator.share = async data => self.shared = data;""", "#/saves");
        tab.tap(tab.button("Download a backup"));
        assertThat((String) tab.page().evaluate("() => shared.files[0].name")).startsWith("brass-atlas-backup");
    }

    @Test
    void safariIsWarnedAtOnceAndPromisedOnlyWhatItCanDo() {
        Tab tab = phoneWith("navigator.standalone = false; delete Navigator.prototype.vibrate", "#/");
        assertThat(tab.page().getByText("after seven days")).isVisible();
        assertThat(tab.tap(tab.button("Install")).dialog()).containsText("Add to Home Screen");
        assertThat(tab.dialog()).not().containsText("without a network");
        assertThat(tab.press("Escape").tap(tab.button("Settings")).dialog())
                .not()
                .containsText("Vibrate");

        Tab android = open(Device.PHONE, "#/");
        assertThat(android.tap(android.button("Settings")).dialog()).containsText("Vibrate");
        assertThat(android.page().getByText("after seven days")).hasCount(0);
    }

    @Test
    void noPermissionIsAskedWhileAClockRuns() {
        Tab tab = phoneWith(
                "if (navigator.storage) navigator.storage.persist = async () => self.asked = true", "#/calcudoku");
        tab.tap(tab.cell(tab.digits().indexOf('0')));
        for (int move = 0; move < 30; move++) {
            tab.press(String.valueOf(1 + move % 2));
        }
        assertThat(tab.page().evaluate("() => self.asked")).isNull();
        tab.tap(tab.button("Back")).page().waitForFunction("() => self.asked");
    }

    @Test
    void dialogsWorkWithoutTheDialogElement() {
        Tab tab = phoneWith(
                "delete HTMLDialogElement.prototype.showModal; delete HTMLDialogElement.prototype.close", "#/");
        assertThat(tab.tap(tab.button("Settings")).dialog()).isInViewport();
        assertThat(tab.tap(tab.button("Close")).dialog()).hasCount(0);
    }

    private Tab phoneWith(String script, String route) {
        Visitor visitor = visitor(Device.PHONE);
        visitor.context().addInitScript(script);
        return visitor.open(route);
    }
}
