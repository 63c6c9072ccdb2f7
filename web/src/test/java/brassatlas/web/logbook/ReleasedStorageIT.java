package brassatlas.web.logbook;

import static brassatlas.web.logbook.Steps.downloaded;
import static brassatlas.web.logbook.Steps.main;
import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.app.Course;
import brassatlas.format.PuzzleCode;
import brassatlas.game.Crossing;
import brassatlas.game.Day;
import brassatlas.game.Interruption;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import brassatlas.store.Import;
import brassatlas.store.ImportedFile;
import brassatlas.store.Library;
import brassatlas.store.Progress;
import brassatlas.store.Save;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import brassatlas.web.play.Boards;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Starts from what the sites of commits b250690 and 60b7fc6 wrote in Chromium. The fixtures are never changed.
 * The test reads only what is promised, and the names and figures that any design of a screen must show.
 */
class ReleasedStorageIT extends BrowserTest {
    private static final String CHALLENGE = "#/play/1c5Kg8h8Np26qjf4rJ05yvYB";

    @Test
    void storageOpensWhole() throws IOException {
        Tab tab = visit();
        tab.page()
                .evaluate(
                        "all => Object.assign(localStorage, JSON.parse(all)).length", fixture("released-storage.json"));
        tab.reload();

        assertHoldsEveryBoard(tab);
        assertThat(tab.page().locator("html")).hasAttribute("data-theme", "night");
        assertThat(tab.go("#/workshop").cell(0)).hasAttribute("data-value", "3");
        assertThat(main(tab.go("#/worksheets"))).containsText("5×5 Easy Calcudoku");

        tab.go(Boards.KEEN);
        String other = downloaded(tab, tab.button("Download: The other copy"));
        Assertions.assertThat(ImportedFile.read(other).saves().get(0).digits()).startsWith("2004");
        tab.button("Keep this one: This tab").click();
        Assertions.assertThat(tab.reload().digits()).startsWith("2100");

        Elsewhere restored = new Elsewhere();
        Library library = restored.library();
        ImportedFile backup = ImportedFile.read(downloaded(tab.go("#/saves"), tab.button("Download a backup")));
        Import restore = new Import(
                library,
                backup,
                origin -> backup.saves().stream()
                        .filter(save -> save.origin().equals(origin))
                        .map(Save::puzzle)
                        .findFirst());
        while (restore.advance()) {
            // Each piece has been done.
        }
        Assertions.assertThat(backup.saves()).hasSize(8);
        Assertions.assertThat(library.knownTimes().fastest(1)).contains(new KnownTime(1, 31_101, "Zoë 🎲"));
        Assertions.assertThat(library.knownTimes().ownName()).contains("Zoë 🎲");
        Assertions.assertThat(library.chart(1)).isEqualTo(new Progress(Progress.Kind.FINISHED, 16, 31_101));
        Assertions.assertThat(library.chart(2).kind()).isEqualTo(Progress.Kind.FINISHED_ASSISTED);
        Assertions.assertThat(library.activity().isOn()).isTrue();
        Assertions.assertThat(library.activity().days()).containsExactly(new Day(2026, 12, 20));
        Assertions.assertThat(new Course(library).track()).isEqualTo(Game.MATHRAX);
        Assertions.assertThat(backup.saves())
                .filteredOn(save -> save.origin().id().equals("calcudoku-2026-12-20"))
                .singleElement()
                .matches(save ->
                        save.journal().replay(save.puzzle()).board().isCrossedOut(new Crossing(18, List.of(1, 2))));
        Assertions.assertThat(backup.saves())
                .filteredOn(save -> save.origin().equals(new Origin.Chart(4)))
                .singleElement()
                .matches(save -> save.attempt().interruption() == Interruption.LOOKED);
    }

    @Test
    void aBackupOpensWhole() throws IOException {
        Tab tab = visit();
        Steps.importFile(tab, fixture("released-backup.txt"));
        assertThat(main(tab)).containsText("6 boards added");
        assertHoldsEveryBoard(tab);
    }

    @ParameterizedTest(name = "from a backup: {0}")
    @ValueSource(booleans = {false, true})
    void whatTheSecondReleaseStoredOpensWhole(boolean fromBackup) throws IOException {
        Tab tab = visit("2027-01-02T17:00:00Z");
        if (fromBackup) {
            Steps.importFile(tab, fixture("60b7fc6/backup.txt"));
            assertThat(main(tab)).containsText("Backup restored");
        } else {
            tab.page()
                    .evaluate(
                            "all => Object.assign(localStorage, JSON.parse(all)).length",
                            fixture("60b7fc6/storage.json"));
            tab.reload();
        }

        List<String> backup = downloaded(tab.go("#/saves"), tab.button("Download a backup"))
                .lines()
                .toList();
        Assertions.assertThat(essence(backup))
                .isEqualTo(essence(fixture("60b7fc6/backup.txt").lines().toList()));
        assertThat(tab.page().locator("a[href*='#/replay/']")).hasCount(2);
        assertThat(tab.go("#/play/1c65kBFi20ESCq72C54oQxf0lcVmc50OR5").cell(1)).hasAttribute("data-value", "3");
        assertThat(tab.button("Drop")).isVisible();
        assertThat(tab.go("#/workshop").cell(0)).hasAttribute("data-value", "4");
        assertThat(main(tab.go("#/learn/only-candidate/calcudoku/drills"))).containsText("1 of 3");
        assertThat(tab.go("#/worksheets").page().locator("main a[href*='#/worksheets/']"))
                .hasCount(1);
        assertThat(main(tab.go("#/mathrax"))).containsText("Zoë 🎲");
    }

    /** The file holds a pupil link, and then the codes of the puzzles that it opened. */
    @Test
    void theSecondReleasesClaimAndPupilLinkStillOpen() throws IOException {
        Tab tab = visit();
        assertThat(main(tab.go(fixture("60b7fc6/claim-link.txt").trim()))).containsText("Verified by replay");

        List<String> lines = fixture("60b7fc6/pupil-link.txt").lines().toList();
        tab.go(lines.get(0)).board().waitFor();
        Assertions.assertThat(tab.page().url()).contains(lines.get(1));
        Boards.typeAnswer(
                tab, Boards.proved(PuzzleCode.parse(lines.get(1)).orElseThrow()).answer());
        tab.button("Next").click();
        tab.page().waitForURL(url -> url.contains(lines.get(2)));
    }

    /** A backup's documents and activity, and of each board and replay all but the version and how it came here. */
    private static List<Object> essence(List<String> backup) {
        List<Object> parts = new ArrayList<>();
        for (String line : backup) {
            String[] fields = line.split("\\|", -1);
            boolean ofBoard = line.startsWith("save ") || line.startsWith("replay ");
            parts.add(ofBoard ? List.of(fields[1], fields[2], fields[5], fields[7], fields[10]) : line);
        }
        return parts;
    }

    private Tab visit() {
        return visit("2026-12-20T11:00:00Z");
    }

    private Tab visit(String time) {
        Visitor visitor = visitor(Device.DESKTOP);
        visitor.context().clock().setSystemTime(time);
        return visitor.open("#/");
    }

    private static void assertHoldsEveryBoard(Tab tab) {
        assertThat(main(tab.go("#/saves"))).containsText("Chart 1");
        assertThat(main(tab)).containsText("0:31");

        assertThat(tab.go("#/daily/calcudoku/2026-12-20").cell(40)).hasAttribute("data-notes", "6");
        Assertions.assertThat(tab.digits()).startsWith("5126700");
        assertThat(tab.press("y").cell(40)).hasAttribute("data-notes", "");
        tab.button("Undo").evaluate("undo => { for (let i = 0; i < 200; i++) undo.click(); }");
        Assertions.assertThat(tab.reload().digits()).startsWith("0000000");

        assertThat(tab.go("#/daily/mathrax/2026-12-19").board()).hasAttribute("data-state", "solved");
        assertThat(main(tab)).containsText("1:37");

        assertThat(tab.go(CHALLENGE).board()).hasAttribute("data-state", "paused");
        tab.button("Resume").click();
        assertThat(tab.cell(0)).hasAttribute("data-value", "3");
        assertThat(main(tab)).containsText("1/3");

        assertThat(tab.go("#/mathrax/3").cell(0)).hasAttribute("data-value", "2");
        Assertions.assertThat(tab.digits()).isEqualTo("2413120040010002");
        assertThat(Steps.alert(tab)).hasCount(0);
    }

    private static String fixture(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(ReleasedStorageIT.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
