package brassatlas.web.classroom;

import static brassatlas.web.browser.QrReader.decoded;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.charts.sat.SatProver;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Pdf;
import brassatlas.web.browser.Tab;
import brassatlas.web.play.Sizes;
import com.google.zxing.ReaderException;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Media;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class WorksheetsIT extends BrowserTest {
    /** Boards that leave their place on the page, and pages taller than US Letter within its margins. */
    private static final String COUNT_OVERFLOWS = """
            () => [...document.querySelectorAll('.worksheet .board')].filter(board => {
              const box = board.getBoundingClientRect(), slot = board.closest('.worksheet-slot').getBoundingClientRect();
              const page = board.closest('.worksheet').getBoundingClientRect();
              return box.width < 170 || box.left < slot.left - 1 || box.right > slot.right + 1 || box.top < slot.top - 1
                  || box.bottom > slot.bottom + 1 || slot.bottom > page.bottom || page.height > 249 / 25.4 * 96;
            }).length""";

    private static final String RELEASED_LINK =
            "#/worksheets/1.2.1.1.0.Caf-00e9_sums.3.1c4l9ey0NoI8620Me2.1c49yhz1MUQa48shi.1c4N1ai3gEka78boq";

    @Test
    void aMixedSetsPrintedCodeLeadsAPupilThroughItsPuzzlesWithNoAnswerInThePage() throws ReaderException {
        Tab tab = open(Device.PHONE, "#/worksheets");
        tab.tap(tab.page().locator(".plan-kind"));
        Sizes.choose(tab, 3).tap(tab.button("Beginner")).tap(tab.button("Done"));
        tab.role(AriaRole.TEXTBOX, "How many puzzles").fill("1");
        tab.tap(tab.button("Mix in another kind"))
                .tap(tab.button("Easy"))
                .assertAccessible()
                .tap(tab.button("Done"));
        tab.tap(tab.role(AriaRole.GROUP, "Different sheets").getByLabel("One more"));
        tab.assertAccessible().assertNothingClippedAtAnySize().tap(tab.button("Make the set"));
        tab.tap(tab.button("More about the pages")).tap(tab.page().getByLabel("A QR code on each sheet"));
        tab.tap(tab.page().getByLabel("Pupils may use hints"))
                .tap(tab.button("6 : 2"))
                .assertAccessible();

        String link = decoded(tab.print("A4").scan(1));
        Tab pupil = open(Device.PHONE, link.substring(link.indexOf('#')));
        for (int number = 1; number <= 2; number++) {
            pupil.role(AriaRole.HEADING, "Puzzle " + (2 + number)).waitFor();
            if (number == 2) {
                pupil.go("#/saves")
                        .tap(pupil.page().locator("a[href^='#/play/']").first());
                pupil.role(AriaRole.HEADING, "Puzzle 4").waitFor();
            }
            Puzzle puzzle = PuzzleCode.parse(
                            pupil.page().url().split("#/play/")[1].split("/")[0])
                    .orElseThrow();
            Grid answer = SatProver.answers(puzzle).get(0);
            Locator printed =
                    tab.page().locator(".worksheet").nth(1).locator(".board").nth(number - 1);
            assertThat(pupil.page().locator(".live .cage-label").allTextContents())
                    .isEqualTo(printed.locator(".cage-label").allTextContents())
                    .noneMatch(label -> label.contains("÷"));
            assertThat(pupil.digits())
                    .hasSize((2 + number) * (2 + number))
                    .isEqualTo(puzzle.givens().toString());
            assertThat(pupil.page().content()).doesNotContain(answer.toString());
            assertThat(pupil.button("Hint").count() + pupil.button("Check").count())
                    .isZero();
            for (int cell = 0; cell < puzzle.cellCount(); cell++) {
                if (!puzzle.isGiven(cell)) {
                    pupil.tap(pupil.cell(cell)).tap(pupil.button(String.valueOf(answer.digit(cell))));
                }
            }
            pupil.tap(pupil.button("Next"));
        }
        PlaywrightAssertions.assertThat(pupil.page().locator(".subtitle")).hasText("2 of 2 finished");
        pupil.assertAccessible().assertNothingClippedAtAnySize();
    }

    @Test
    void aClassLinkScansFromASmallPictureOfTheProjectorAndAsksForTheSheet() throws ReaderException, IOException {
        Tab tab = open(Device.DESKTOP, "#/worksheets").night();
        tab.role(AriaRole.TEXTBOX, "How many puzzles").fill("2");
        tab.role(AriaRole.TEXTBOX, "Different sheets").fill("28");
        tab.button("Make the set").click();
        tab.button("Pupil link").click();
        tab.assertAccessible();

        // From the back of a room, the whole screen is a few hundred of a phone's pixels across.
        BufferedImage far = new BufferedImage(256, 160, BufferedImage.TYPE_INT_RGB);
        Image seen = ImageIO.read(new ByteArrayInputStream(tab.page().screenshot()))
                .getScaledInstance(256, 160, Image.SCALE_AREA_AVERAGING);
        far.getGraphics().drawImage(seen, 0, 0, null);
        String link = decoded(far);

        Tab pupil = open(Device.PHONE, link.substring(link.indexOf('#')));
        pupil.tap(pupil.link("28")).role(AriaRole.HEADING, "Puzzle 55").waitFor();
        PlaywrightAssertions.assertThat(pupil.button("Hint")).isVisible();
        pupil.assertNothingClippedAtAnySize().back();
        pupil.tap(pupil.button("Puzzle 56")).role(AriaRole.HEADING, "Puzzle 56").waitFor();
        PlaywrightAssertions.assertThat(pupil.tap(pupil.button("Back")).button("Continue"))
                .isVisible();
        pupil.tap(pupil.link("Choose another sheet"));
        PlaywrightAssertions.assertThat(pupil.link("28")).isVisible();
        pupil.assertNothingClippedAtAnySize();
        assertThat(tab.print("Letter").pageCount())
                .as("also the pages that the screen leaves out")
                .isEqualTo(28);
    }

    @Test
    void printNeverHoldsAnAnswerAndTheKeyHoldsThemAllTwelveToAPage() throws IOException {
        Tab tab = open(Device.DESKTOP, "#/worksheets").night();
        Page page = tab.page();
        tab.role(AriaRole.TEXTBOX, "How many puzzles").fill("13");
        tab.button("Make the set").click();
        String title = "<i>Été</i> & " + "W".repeat(47);
        tab.role(AriaRole.TEXTBOX, "Title").fill(title);
        Pdf withoutAnswers = tab.print("A4");
        assertThat(withoutAnswers.text()).contains("Page4of4");

        page.getByLabel("Show answers").check();
        Locator answers = page.locator(".set-answers .board");
        PlaywrightAssertions.assertThat(answers).hasCount(13);
        page.evaluate(
                "() => addEventListener('beforeprint', () => self.digitsPrinted = document.querySelectorAll('.digit:not(.given-digit)').length)");
        assertThat(tab.print("A4").text()).isEqualTo(withoutAnswers.text());
        assertThat(page.evaluate("() => self.digitsPrinted")).isEqualTo(0);

        Download key =
                page.waitForDownload(() -> tab.button("Download answer key").click());
        assertThat(key.suggestedFilename()).startsWith("i-Été-i-WWW").endsWith("-answers.html");
        Tab document = tab.visitor().blank();
        document.page().setContent(Files.readString(key.path()));
        PlaywrightAssertions.assertThat(document.page().locator("h1").first()).hasText(title + ": answers");
        assertThat(document.page()
                        .locator("section")
                        .first()
                        .locator("figcaption b")
                        .allTextContents())
                .hasSize(12)
                .startsWith("1")
                .endsWith("12");
        assertThat(document.page().locator("svg title").allTextContents())
                .isEqualTo(answers.evaluateAll("boards => boards.map(board => board.ariaLabel)"));
        assertThat(List.of(
                        document.print("A4").pageCount(),
                        document.print("Letter").pageCount()))
                .containsOnly(2);
    }

    @Test
    void aReleasedLinkOpensAndEveryLayoutHoldsTheLongestHeadings() {
        Tab tab = open(Device.TABLET, RELEASED_LINK);
        Page page = tab.page();
        PlaywrightAssertions.assertThat(page.locator(".worksheet h2")).hasText(new String[] {"Café sums", "Café sums"});

        tab.tap(tab.button("More about the pages")).tap(page.getByLabel("A QR code on each sheet"));
        tab.role(AriaRole.TEXTBOX, "Title").fill("W".repeat(60));
        tab.role(AriaRole.TEXTBOX, "Your own words, after the rules")
                .fill("Words of my own. ".repeat(28) + "\nMore".repeat(4));
        for (int perPage : List.of(6, 4, 2, 1)) {
            tab.tap(tab.button(String.valueOf(perPage)));
            assertThat(tab.print("Letter").pageCount()).isEqualTo((3 + perPage - 1) / perPage);
            page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
            assertThat(tab.settle().page().evaluate(COUNT_OVERFLOWS))
                    .as("%d to a page", perPage)
                    .isEqualTo(0);
            page.emulateMedia(new Page.EmulateMediaOptions().setMedia(null));
        }

        tab.go("#/worksheets").tap(page.locator(".past-sets a"));
        PlaywrightAssertions.assertThat(page.locator(".worksheet")).hasCount(3);
        tab.go(RELEASED_LINK.substring(0, RELEASED_LINK.length() - 3));
        PlaywrightAssertions.assertThat(page.getByRole(AriaRole.ALERT)).containsText("puzzle 3 of 3");
    }

    @Test
    void aPastedPuzzleIsPresentedByAClickersKeys() {
        Tab tab = open(Device.DESKTOP, "#/worksheets");
        tab.button("Paste puzzles").click();
        tab.role(AriaRole.TEXTBOX, "Paste puzzles").fill("4:a_7a__a_aaba,d2s2m8m3d2a6a4s1\n5:p3h,dA6S0dA4aS1c");
        tab.dialog().getByText("Make the set").click();
        tab.button("Present").click();
        tab.assertNothingClippedAtAnySize().press("PageDown");

        Locator words = tab.page().locator(".presenting-words");
        PlaywrightAssertions.assertThat(words).containsText("Where to look");
        tab.press("PageDown").assertAccessible().assertNothingClippedAtAnySize();
        PlaywrightAssertions.assertThat(words).not().containsText("Where to look");
        assertThat((Boolean) words.evaluate("words => parseFloat(getComputedStyle(words).fontSize) > innerHeight / 24"))
                .isTrue();

        tab.button("Puzzle 1").click();
        tab.assertAccessible().button("2").click();
        PlaywrightAssertions.assertThat(tab.button("Puzzle 2")).isVisible();
        tab.press("PageDown");
        PlaywrightAssertions.assertThat(words).containsText("Where to look");
        PlaywrightAssertions.assertThat(tab.press("Escape").button("Print")).isVisible();
    }

    @Test
    void aWeekOfATermIsPrintedAloneAndOutlastsBackAndAReload() {
        Tab tab = open(Device.ANDROID, "#/worksheets");
        tab.role(AriaRole.TEXTBOX, "How many puzzles").fill("2");
        tab.role(AriaRole.TEXTBOX, "Weeks").fill("3");
        tab.tap(tab.button("Make the set")).tap(tab.button("Pupil link"));
        tab.dialog().getByRole(AriaRole.COMBOBOX).selectOption("2");
        tab.assertNothingClippedAtAnySize().back();
        PlaywrightAssertions.assertThat(tab.dialog()).hasCount(0);
        assertThat(tab.assertNothingClippedAtAnySize().print("A4").text())
                .contains("Week2")
                .doesNotContain("Week1", "Week3");

        tab.tap(tab.button("Present"))
                .tap(tab.button("Next puzzle"))
                .button("Puzzle 4")
                .waitFor();
        tab.reload().button("Puzzle 4").waitFor();
        tab.back();

        PlaywrightAssertions.assertThat(tab.role(AriaRole.COMBOBOX, "Week")).hasValue("2");
    }

    @Test
    void aLongSetShowsItsProgressAndCanBeCancelled() {
        Tab tab = open(Device.DESKTOP, "#/worksheets");
        tab.page().locator(".plan-kind").click();
        Sizes.choose(tab, 9);
        List.of("Master", "Done").forEach(name -> tab.button(name).click());
        tab.role(AriaRole.TEXTBOX, "How many puzzles").fill("120");
        tab.button("Make the set").press("Enter");

        Locator progress = tab.page().getByRole(AriaRole.PROGRESSBAR);
        PlaywrightAssertions.assertThat(progress).hasAttribute("aria-valuenow", Pattern.compile("^[1-9]"));
        PlaywrightAssertions.assertThat(tab.button("Cancel")).isFocused();
        tab.press("Enter");
        PlaywrightAssertions.assertThat(progress).hasCount(0);
        PlaywrightAssertions.assertThat(tab.button("Make the set")).isFocused();
    }
}
