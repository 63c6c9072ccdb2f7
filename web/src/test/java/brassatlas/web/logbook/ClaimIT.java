package brassatlas.web.logbook;

import static brassatlas.web.logbook.Steps.alert;
import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.assembler.FileSet;
import brassatlas.assembler.SiteAssembler;
import brassatlas.charts.Main;
import brassatlas.game.Claim;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import brassatlas.store.ClaimText;
import brassatlas.store.ClaimVerifier;
import brassatlas.store.ClaimVerifier.Refusal;
import brassatlas.text.ClaimWords;
import brassatlas.text.RecordWords;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import brassatlas.web.play.Boards;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClaimIT extends BrowserTest {
    private static final String CONTACT = "\"Records\" <records@example.org>";
    private static final String MARKUP = "<img src=x onerror=f()>";

    @Test
    void aClaimGoesFromTheFinishToAnotherDeviceAndIntoTheNextBuild(@TempDir Path project)
            throws IOException, InterruptedException {
        Tab player = visitor(
                        Device.DESKTOP, options -> options.setPermissions(List.of("clipboard-read", "clipboard-write")))
                .open("#/mathrax/1");
        Boards.typeAnswer(player, Boards.chart(1).answer());
        player.button("Race a friend").click();
        player.role(AriaRole.TEXTBOX, RecordWords.NAME_LABEL).fill(MARKUP);
        assertThat(player.dialog()).not().containsText("owner");
        String file = Steps.downloaded(player, player.button("Download"));
        player.button("Copy the link").click();
        assertThat(player.page().getByText("Copied").first()).isAttached();
        String link = (String) player.page().evaluate("() => navigator.clipboard.readText()");

        Tab friend = open(Device.PHONE, "#/saves");
        Steps.importFile(friend, file);
        assertThat(Steps.main(friend)).containsText("Verified by replay");
        assertThat(friend.board()).hasCount(0);
        assertThat(Steps.main(friend.assertAccessible()).locator("bdi")).hasText(new String[] {MARKUP, MARKUP});
        friend.go("#/mathrax");
        assertThat(chart(friend, 1)).containsText(MARKUP);
        Assertions.assertThat((String) Steps.stored(friend)).doesNotContain("board:");

        HostedSite next = closeAfterwards(HostedSite.plain(builtWith(link, project)));
        Tab stranger = closeAfterwards(new Visitor(next, Device.DESKTOP, options -> {}))
                .open("#/mathrax");
        assertThat(chart(stranger, 1)).containsText(MARKUP);
        Boards.typeAnswer(stranger.go("#/mathrax/2"), Boards.chart(2).answer());
        stranger.button("Race a friend").click();
        assertThat(stranger.dialog()).containsText("this site’s owner: " + CONTACT);
    }

    @Test
    void namesOfAnyScriptShowAsTypedAndBreakNoLayout() {
        List<String> names = List.of("عالم الحساب النحاسي", "👩🏽\u200d🚀🎲".repeat(12), "W".repeat(24));
        Tab tab = open(Device.SMALL_PHONE, "#/mathrax");
        double width = chart(tab, 1).boundingBox().width;
        for (int chart = 1; chart <= names.size(); chart++) {
            String name = names.get(chart - 1);
            assertThat(Steps.main(tab.go(ClaimText.ROUTE + ClaimText.payload(claim(chart, name))))
                            .locator("bdi"))
                    .hasText(new String[] {name, name});
            Assertions.assertThat(Steps.overflows(tab)).isFalse();
            assertThat(chart(tab.go("#/mathrax"), chart)).containsText(name);
            Assertions.assertThat(chart(tab, chart).boundingBox().width).isCloseTo(width, Assertions.within(1.0));
        }
    }

    @Test
    void aForgedTruncatedOrOversizedClaimIsRefusedWithItsReasonAndChangesNothing() {
        Claim sound = claim(1, "A");
        Tab tab = open(Device.DESKTOP, "#/saves");
        tab.button("Restore").waitFor();
        Object before = Steps.stored(tab);

        assertRefused(
                tab, ClaimText.payload(Claim.ofRecord(new KnownTime(1, 1000, "A"), sound.moves())), Refusal.WRONG_TIME);
        assertRefused(tab, ClaimText.payload(sound).substring(0, 40), Refusal.DAMAGED);
        assertRefused(tab, "A".repeat(ClaimVerifier.MAX_LENGTH + 1), Refusal.TOO_LARGE);
        Random random = new Random(1);
        for (int count = 0; count < 25; count++) {
            String forged = Forger.forged(ClaimText.payload(sound), random);
            if (ClaimVerifier.verify(
                            forged,
                            origin ->
                                    origin instanceof Origin.Chart chart && chart.number() >= 1 && chart.number() <= 160
                                            ? Optional.of(
                                                    Boards.chart(chart.number()).puzzle())
                                            : Optional.empty())
                    instanceof Refusal reason) {
                assertRefused(tab, forged, reason);
            }
        }
        Assertions.assertThat(Steps.stored(tab)).isEqualTo(before);
    }

    private static void assertRefused(Tab tab, String payload, Refusal reason) {
        assertThat(alert(tab.go(ClaimText.ROUTE + payload).settle())).containsText(ClaimWords.refusal(reason));
    }

    private static Claim claim(int chart, String name) {
        Elsewhere elsewhere = new Elsewhere();
        var finished = elsewhere.finish(Boards.chart(chart), new Origin.Chart(chart));
        return elsewhere.library().claims().claim(finished.recording().orElseThrow(), name);
    }

    private static Locator chart(Tab tab, int number) {
        return tab.page().locator("a.chart[href='#/mathrax/" + number + "']");
    }

    /** Runs the owner's command and the site's assembly in a copy of the project. */
    private static Path builtWith(String link, Path project) throws IOException, InterruptedException {
        for (String folder : List.of("assets", "web/target/teavm", "charts/atlas", "charts/dailies")) {
            FileSet.read(HostedSite.PROJECT.resolve(folder)).replace(project.resolve(folder));
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process command = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "add-claims",
                        "--folder",
                        project.resolve("charts").toString(),
                        link)
                .redirectErrorStream(true)
                .start();
        String said = command.inputReader().lines().toList().toString();
        Assertions.assertThat(command.waitFor()).as(said).isZero();
        Path site = project.resolve("site");
        Files.copy(HostedSite.PROJECT.resolve("LICENSE"), project.resolve("LICENSE"));
        System.setProperty("site.contact", CONTACT);
        try {
            new SiteAssembler(project).assemble().replace(site);
        } finally {
            System.clearProperty("site.contact");
        }
        return site;
    }
}
