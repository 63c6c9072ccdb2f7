package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.charts.publish.ChartsFolder;
import brassatlas.charts.publish.Records;
import brassatlas.format.PuzzleCode;
import brassatlas.game.Aids;
import brassatlas.game.Claim;
import brassatlas.game.KnownTime;
import brassatlas.game.Move;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Atlas;
import brassatlas.store.Chart;
import brassatlas.store.ClaimText;
import brassatlas.store.KnownTimes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("NullAway.Init") // JUnit sets the folder.
class AddClaimsCommandTest {
    private static final Puzzle CHART = PuzzleCode.parse("1m40dVvbw0bic").orElseThrow();
    private static final String MISSING_DIGITS = "12342341";

    @TempDir
    Path root;

    private ChartsFolder folder;

    @BeforeEach
    void publishOneChart() {
        folder = new ChartsFolder(root);
        folder.write(Atlas.PATH, new Atlas(List.of(new Chart(1, CHART, Level.EASY))).text());
    }

    @Test
    void theFastestClaimOfAChartIsPublishedFromALinkOrAFile() throws IOException {
        Path file = Files.writeString(
                root.resolve("claim.txt"), ClaimText.file(claim(500, "لاعب 🎲")).text());
        Run run = add(link(claim(1000, "A")), file.toString(), link(claim(500, "B")));

        assertThat(run.exitCode()).isZero();
        assertThat(run.lines())
                .containsExactly(
                        "Chart 1: 0:08.00 by A is the record.",
                        "Chart 1: 0:04.00 by لاعب 🎲 is the record.",
                        "Chart 1: 0:04.00 by B does not beat 0:04.00 by لاعب 🎲.");
        assertThat(folder.read(KnownTimes.PUBLISHED_FILE)).isEqualTo("brass-atlas fastest 1\n1 4000 لاعب 🎲\n");
        assertThat(new Records(folder).isListCurrent()).isTrue();
    }

    /** The link was made by the site of commit 60b7fc6, and never changes. */
    @Test
    void aReleasedClaimIsStillAccepted() {
        Puzzle first = PuzzleCode.parse("1m4Us7Rh1h1E80nZ0").orElseThrow();
        folder.write(Atlas.PATH, new Atlas(List.of(new Chart(1, first, Level.EASY))).text());
        Run run =
                add("https://example.org/#/claim/1B6zCG6CvDrHgB8h2By93BlOA0_FBU0FCAuHEkqFD4iLCk0FFI9FFs_GGc4PJAMJcEVD");
        assertThat(run.lines()).containsExactly("Chart 1: 0:02.68 by Zoë 🎲 is the record.");
    }

    @Test
    void aRefusedClaimNamesItsReasonAndChangesNothing() {
        Claim forged = Claim.ofRecord(new KnownTime(1, 1, "A"), claim(1000, "A").moves());
        Run run = add(
                link(forged),
                link(claim(1000, "A")).substring(0, 50),
                root.resolve("none.txt").toString());

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err())
                .contains(
                        "link 1: The solve’s moves do not end at the time",
                        "link 2: The link has been cut",
                        "no such file");
        assertThat(root.resolve("records")).doesNotExist();
    }

    @Test
    void aRaceIsPublishedOnlyWhereItClaimsTheRecord() {
        Claim record = claim(1000, "A");
        Claim race = new Claim(record.board(), "B", record.millis(), Aids.NONE, false, record.moves());

        Run run = add(link(race).replace("/claim/", "/race/"), link(record).replace("/claim/", "/race/"));

        assertThat(run.err()).contains("link 1: The link is a race that claims no record.");
        assertThat(run.lines()).containsExactly("Chart 1: 0:08.00 by A is the record.");
    }

    @Test
    void aTimeWithoutItsClaimIsFoundAndCanBeWithdrawn() {
        add(link(claim(1000, "A")));
        folder.write("records/claims.txt", "brass-atlas claims 1\n");
        assertThat(new Records(folder).isListCurrent()).isFalse();

        assertThat(add().exitCode()).isZero();
        assertThat(folder.read(KnownTimes.PUBLISHED_FILE)).isEqualTo("brass-atlas fastest 1\n");
    }

    @Test
    void aDamagedPublishedClaimIsNeverWrittenOver() {
        folder.write("records/claims.txt", "brass-atlas claims 1\nchart 1 #/claim/1abc\n");

        assertThat(add(link(claim(1000, "A"))).err()).contains("records/claims.txt:2");
        assertThat(folder.read("records/claims.txt")).contains("1abc");
    }

    private Run add(String... sources) {
        List<String> args = new ArrayList<>(List.of("add-claims", "--folder", root.toString()));
        args.addAll(List.of(sources));
        return Run.of(args.toArray(String[]::new));
    }

    private static String link(Claim claim) {
        return "https://example.org/" + ClaimText.ROUTE + ClaimText.payload(claim);
    }

    private static Claim claim(int millisEachMove, String name) {
        List<Claim.TimedMove> moves = new ArrayList<>();
        for (int cell = 0; cell < MISSING_DIGITS.length(); cell++) {
            Move move = Move.of(List.of(new Move.Change(cell, MISSING_DIGITS.charAt(cell) - '0', 0)));
            moves.add(new Claim.TimedMove(millisEachMove * (cell + 1), move));
        }
        return Claim.ofRecord(new KnownTime(1, millisEachMove * moves.size(), name), moves);
    }
}
