package brassatlas.web.logbook;

import static brassatlas.web.logbook.Steps.alert;
import static brassatlas.web.logbook.Steps.importFile;
import static brassatlas.web.logbook.Steps.stored;
import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.store.Backup;
import brassatlas.store.ImportedFile;
import brassatlas.text.ImportWords;
import brassatlas.text.OpenWords;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.play.Boards;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class OpenIT extends BrowserTest {
    private static final String DROP = """
            text => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([text ?? new Uint8Array(100_000_000)], 'dropped.txt'));
              if (text == null) FileReader.prototype.readAsText = () => { throw new Error('The file was read'); };
              document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
            }""";

    /** Drops each text in turn, and gives what the screen then says. */
    private static final String OPEN_EACH = """
            async texts => {
              const said = [];
              for (const text of texts) {
                (%s)(text);
                let outcome;
                do {
                  await new Promise(later => setTimeout(later));
                  outcome = document.querySelector('.saves-report h2, main .alert, dialog h2');
                } while (!outcome);
                said.push(outcome.textContent);
              }
              return said;
            }""".formatted(DROP);

    @Test
    void puzzlesComeByTheBoxTheClipboardAndADropAndARefusalChangesNothing() {
        Tab tab = visitor(
                        Device.DESKTOP, options -> options.setPermissions(List.of("clipboard-read", "clipboard-write")))
                .open("#/open");
        tab.role(AriaRole.TEXTBOX, "Open a code, link or puzzle").fill("4:p,i");
        Object before = stored(tab);
        tab.button("Open").click();
        assertThat(alert(tab)).containsText("more than one answer");
        assertThat(tab.page().getByRole(AriaRole.TEXTBOX)).hasValue("4:p,i");
        Assertions.assertThat(stored(tab.assertAccessible())).isEqualTo(before);

        tab.page().evaluate("text => navigator.clipboard.writeText(text)", OpenWords.EXAMPLE);
        tab.button("Paste").click();
        Assertions.assertThat(tab.digits()).isEqualTo("000030000");

        tab.page().evaluate(DROP, PuzzleCode.write(Boards.chart(17).puzzle()));
        tab.page().waitForURL("**/#/mathrax/17");
        tab.page().evaluate(DROP, null);
        assertThat(alert(tab)).containsText("too large");
    }

    @Test
    void aByteOrderMarkIsHonouredAndALostSignIsNamed() {
        Tab tab = open(Device.DESKTOP, "#/open");
        chooseBytes(tab, OpenWords.EXAMPLE.getBytes(Charset.forName("windows-1252")));
        assertThat(alert(tab)).containsText("Save it as UTF-8");
        for (Charset marked : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            chooseBytes(tab.go("#/open"), ("\uFEFF" + OpenWords.EXAMPLE).getBytes(marked));
            Assertions.assertThat(tab.digits()).isEqualTo("000030000");
        }
    }

    @Test
    void aSheetWithSeveralReadingsIsShownAsBoardsToChooseFrom() {
        Tab tab = open(Device.PHONE, "#/open");
        chooseBytes(tab, ",,,\n,,,2\n,,,\n,,,\n,,,\n,,5+,\n2-,1/,,\n,,,\n".getBytes(UTF_8));
        assertThat(tab.role(AriaRole.IMG, "Reading 2")).isVisible();
        tab.assertAccessible().button("Use reading 3").click();
        Assertions.assertThat(tab.digits()).isEqualTo("0002000000000000");
    }

    private static void chooseBytes(Tab tab, byte[] file) {
        tab.page()
                .waitForFileChooser(() -> tab.button("Choose a file").click())
                .setFiles(new FilePayload("puzzle.txt", "text/plain", file));
    }

    @Test
    void progressMovesToAnotherDeviceAndADifferentCopyIsAskedAbout() {
        Tab phone = open(Device.PHONE, Boards.KEEN);
        Steps.enter(phone, 0, 2);
        Boards.fromMenu(phone, "Continue elsewhere");
        Tab laptop = open(Device.DESKTOP, "#/open");
        importFile(laptop, Steps.downloaded(phone, phone.button("Download progress")));
        Steps.enter(laptop, 1, 1);
        Steps.enter(phone, 2, 3);

        importFile(phone, Steps.downloaded(laptop.go("#/saves"), laptop.button("Download Calcudoku")));
        phone.button("Keep this one: In the file").click();
        Assertions.assertThat(phone.digits()).startsWith("2100");
        phone.button("Undo").click();
        Assertions.assertThat(phone.digits()).startsWith("2000");
    }

    @Test
    void aBackupRestoresBoardsTimesAndActivityOnce() {
        String backup = Backup.file(stocked().library()).text();
        Tab tab = open(Device.PHONE, "#/saves");
        Steps.choose(tab, "Restore", backup);
        assertThat(Steps.main(tab)).containsText("2 boards added");
        Object restored = stored(tab);
        Steps.choose(tab, "Choose a file", backup);
        assertThat(Steps.main(tab)).containsText("2 boards already here");
        Assertions.assertThat(stored(tab)).isEqualTo(restored);

        assertThat(Steps.main(tab.go("#/logbook"))).containsText("Mathrax 4×4 Easy");
        assertThat(tab.go("#/mathrax").page().locator(".chart.brass")).hasCount(1);
    }

    @Test
    void aRestoreAsksBeforeItWritesAndItsThemeAndLanguageShowAtOnce() {
        Elsewhere device = stocked();
        device.library().document("settings", 1).write("night language-de");
        String backup = Backup.file(device.library()).text();
        Elsewhere mine = new Elsewhere();
        mine.library().document("settings", 1).write("day");
        Tab tab = mine.copyTo(open(Device.PHONE, "#/open"));
        Object before = stored(tab);

        Steps.choose(tab, "Choose a file", backup);
        assertThat(tab.dialog()).containsText("Which settings?");
        tab.assertAccessible().page().goBack();
        assertThat(Steps.main(tab)).containsText("Nothing was changed");
        Assertions.assertThat(stored(tab)).isEqualTo(before);

        Steps.choose(tab, "Choose a file", backup);
        tab.button("Use the backup’s").click();
        assertThat(tab.page().locator("html")).hasAttribute("data-theme", "night");
        assertThat(tab.page().locator("html")).hasAttribute("lang", "de");
        assertThat(Steps.main(tab)).containsText("Sicherung wiederhergestellt");
    }

    /** The browser's arithmetic differs from the JVM's where input is bad, so the two must be seen to agree. */
    @Test
    void damagedFilesGetTheSameVerdictsAsOnTheJvmAndSpoilNoSave() {
        Elsewhere device = stocked();
        String backup = Backup.file(device.library()).text();
        List<String> saves =
                backup.lines().filter(line -> line.startsWith("save ")).toList();
        Random random = new Random(1);
        List<String> files = new ArrayList<>();
        for (int count = 0; count < 150; count++) {
            String line = Forger.forged(saves.get(count % saves.size()).substring("save ".length()), random);
            files.add("Brass Atlas backup 1\nsave " + line + "\nend\n");
        }
        Tab tab = device.copyTo(open(Device.DESKTOP, "#/open"));
        tab.button("Paste").waitFor();

        List<?> said = (List<?>) tab.page().evaluate(OPEN_EACH, files);
        for (int index = 0; index < files.size(); index++) {
            String expected = ImportedFile.read(files.get(index))
                    .fault()
                    .map(ImportWords::fault)
                    .orElse("Backup |Two copies");
            Assertions.assertThat((String) said.get(index)).as(files.get(index)).containsPattern(expected);
        }
        Assertions.assertThat(Set.copyOf(said)).hasSizeGreaterThan(1);
        assertThat(Steps.main(tab.go("#/saves"))).containsText("Chart 1");
        assertThat(Steps.main(tab)).not().containsText("Damaged");
    }

    private static Elsewhere stocked() {
        Elsewhere device = new Elsewhere();
        device.library().activity().setOn(true);
        device.finish(Boards.chart(1), new Origin.Chart(1));
        device.play(Boards.dealt(Game.CALCUDOKU, 4, Level.EASY), Origin.PLAIN, 5);
        return device;
    }
}
