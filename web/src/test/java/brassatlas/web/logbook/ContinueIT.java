package brassatlas.web.logbook;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.QrReader;
import brassatlas.web.browser.Tab;
import brassatlas.web.play.Boards;
import com.google.zxing.ReaderException;
import com.microsoft.playwright.options.AriaRole;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class ContinueIT extends BrowserTest {
    @Test
    void aBoardGoesThereAndBackByTheCodeOnTheScreen() throws IOException, ReaderException {
        Tab phone = open(Device.PHONE, Boards.KEEN);
        Steps.enter(phone, 0, 2);
        Steps.enter(phone, 1, 1);
        phone.button("Undo").click();
        String there = scanned(phone);
        phone.assertAccessible().assertNothingClippedAtAnySize().back();
        assertThat(phone.board()).hasAttribute("data-state", "playing");

        Tab laptop = open(Device.DESKTOP, there);
        laptop.button("Redo").click();
        Assertions.assertThat(laptop.page().url()).contains("#/play/");
        Steps.enter(laptop, 2, 3);
        Assertions.assertThat(laptop.reload().digits()).startsWith("2130");

        phone.startGoing(scanned(laptop));
        assertThat(phone.cell(2)).hasAttribute("data-value", "3");
        phone.button("Undo").click();
        Assertions.assertThat(phone.digits()).startsWith("2100");
        Assertions.assertThat(phone.back().page().url()).doesNotContain("continue");
    }

    @Test
    void aPastedLinkAsksAboutADifferentCopyAndOneCutShortIsRefused() {
        Tab phone = open(Device.PHONE, Boards.KEEN);
        Steps.enter(phone, 0, 2);
        Boards.fromMenu(phone, "Continue elsewhere");
        String link = shownLink(phone);
        Tab app = open(Device.PHONE, Boards.KEEN);
        Steps.enter(app, 5, 4);

        paste(app.go("#/open"), link.substring(0, link.length() - 9));
        assertThat(Steps.alert(app)).containsText("cut short or altered");
        paste(app, "Here:\n" + link.replaceAll(".{60}", "$0\n") + ". Have fun");
        assertThat(app.button("Keep this one: In the link")).isVisible();
        app.reload();
        assertThat(app.button("Keep this one: In the link")).isVisible();
        app.back();
        assertThat(Steps.main(app)).containsText("Nothing was changed");
        app.page().waitForURL("**/#/open");

        paste(app, link);
        app.button("Keep this one: In the link").click();
        Assertions.assertThat(app.digits()).isEqualTo("2000000000000000");
    }

    /** Opens the dialog, and returns the route that its code holds. */
    private static String scanned(Tab tab) throws IOException, ReaderException {
        Boards.fromMenu(tab, "Continue elsewhere");
        String link = shownLink(tab);
        byte[] screen = tab.settle().page().screenshot();
        Assertions.assertThat(QrReader.decoded(ImageIO.read(new ByteArrayInputStream(screen))))
                .isEqualTo(link);
        return link.substring(link.indexOf("#/continue/"));
    }

    private static String shownLink(Tab tab) {
        assertThat(tab.role(AriaRole.TEXTBOX, "Link")).not().isEditable();
        return tab.role(AriaRole.TEXTBOX, "Link").inputValue();
    }

    private static void paste(Tab tab, String text) {
        tab.page().locator("textarea").fill(text);
        tab.button("Open").click();
    }
}
