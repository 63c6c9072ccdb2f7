package brassatlas.store;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Aids;
import brassatlas.game.Attempt;
import brassatlas.game.Board;
import brassatlas.game.BoardId;
import brassatlas.game.Claim;
import brassatlas.game.Crossing;
import brassatlas.game.Day;
import brassatlas.game.Event;
import brassatlas.game.Interruption;
import brassatlas.game.KnownTime;
import brassatlas.game.Mode;
import brassatlas.game.Origin;
import brassatlas.game.RaceTime;
import brassatlas.puzzle.DigitTexts;
import brassatlas.puzzle.Digits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Each fixture was written by the version that it names. They are never changed: a new version gets files of its own. */
class FormatFixturesTest {
    private static final List<BoardId> RACED = List.of(
            BoardId.of(Origin.PLAIN, FakeDevice.SMALL.puzzle()),
            new BoardId(Stocked.DAILY, ""),
            new BoardId(FakeDevice.CHART, ""));
    private static final List<Integer> EACH_SECOND = List.of(1000, 2000, 3000, 4000, 5000, 6000, 7000, 8000);
    private static final List<RaceTime> RACE_TIMES = List.of(
            new RaceTime("Ada", 8000, new Aids(2, true, false, false), EACH_SECOND),
            new RaceTime("a|b", 8000, new Aids(0, false, true, true), EACH_SECOND),
            new RaceTime("لاعب 🎲", 8000, Aids.NONE, EACH_SECOND));

    private final FakeDevice device = new FakeDevice();

    @Test
    void storageOfVersionOneIsRead() throws IOException {
        stock(device, "storage-1.txt");
        assertHoldsEverything();
    }

    @Test
    void storageOfVersionTwoIsRead() throws IOException {
        stock(device, "storage-2.txt");
        assertHoldsEverything();
        assertHoldsTheTimedLogs();
    }

    @Test
    void aBackupOfVersionTwoIsRead() throws IOException {
        Stocked.imported(device, fixture("backup-2.txt"));
        assertHoldsEverything();
        assertHoldsTheTimedLogs();
    }

    @Test
    void progressOnTheLargestBoardIsRead() throws IOException {
        Save save = ImportedFile.read(fixture("progress-2.txt")).onlyBoard().orElseThrow();
        Board board = save.board(save.puzzle());
        assertThat(List.of(board.digit(143), board.notes(142), board.colour(141)))
                .containsExactly(12, Digits.upTo(12), 4);
    }

    @Test
    void aBoardOfVersionThreeKeepsItsSetThroughTabsAndBackups() throws IOException {
        String set = "a|b\n100%/2";
        LiveBoard earlierTab = device.open(Origin.PLAIN);
        Stocked.imported(device, fixture("progress-3.txt"));
        earlierTab.storageChanged();
        assertThat(earlierTab.set()).contains(set);
        assertThat(device.library().newest(1).get(0).set()).contains(set);
        device.open(Origin.PLAIN).joinSet(set + "|3");
        earlierTab.play(Event.Mark.UNDO);
        FakeDevice other = new FakeDevice();
        Stocked.imported(other, Backup.file(device.library()).text());
        assertThat(other.open(Origin.PLAIN).set()).contains(set + "|3");
    }

    @Test
    void aBackupOfVersionOneIsRead() throws IOException {
        Stocked.imported(device, fixture("backup-1.txt"));
        assertHoldsEverything();
    }

    @Test
    void progressOfVersionOneIsRead() throws IOException {
        Stocked.imported(device, fixture("progress-1.txt"));
        assertHoldsTheLongGame();
    }

    @Test
    void aClaimOfVersionOneIsRead() throws IOException {
        ClaimVerifier.Result result =
                ClaimVerifier.verify(fixture("claim-1.txt"), chart -> Optional.of(FakeDevice.SMALL.puzzle()));
        assertThat(((ClaimVerifier.Verified) result).claim().knownTime()).contains(new KnownTime(17, 8000, "لاعب 🎲"));
    }

    @Test
    void aClaimOfVersionTwoIsReadAndWrittenAlike() throws IOException {
        List<String> links = fixture("claim-2.txt").lines().toList();
        List<Claim> claims = links.stream()
                .map(link -> ((ClaimVerifier.Verified) FakeDevice.verify(link)).claim())
                .toList();

        assertThat(claims).map(claim -> "#/race/" + ClaimText.payload(claim)).isEqualTo(links);
        assertThat(claims).map(Claim::board).isEqualTo(RACED);
        assertThat(claims).map(Claim::forRecord).containsExactly(false, false, true);
        assertThat(claims).map(Claim::raceTime).isEqualTo(RACE_TIMES);
    }

    @Test
    void aTableOfRacesOfVersionOneIsRead() throws IOException {
        device.storage.values().put("document:races", fixture("races-1.txt"));
        Races races = new Races(device.library());

        assertThat(RACED).flatMap(races::received).isEqualTo(RACE_TIMES.subList(0, 2));
        assertThat(RACED).map(races::wasSent).containsExactly(false, false, true);
    }

    @Test
    void theConstantsThatSavesHoldByPlaceKeepTheirPlaces() {
        assertThat(Arrays.toString(Attempt.Phase.values())).startsWith("[WAITING, RUNNING, PAUSED, SOLVED");
        assertThat(Arrays.toString(Mode.values())).startsWith("[RELAXED, CHALLENGE, CARRIED_ON");
        assertThat(Arrays.toString(Interruption.values()))
                .startsWith("[NONE, REOPENED, LEFT, SECOND_TAB, IMPORTED, LOOKED");
    }

    static void stock(FakeDevice device, String name) throws IOException {
        for (String line : Fields.split(fixture(name), '\n')) {
            Fields fields = new Fields(line, ' ');
            device.storage.values().put(fields.text(), fields.rest().replace("\\n", "\n"));
        }
    }

    private void assertHoldsTheTimedLogs() {
        LiveBoard plain = device.open(Origin.PLAIN);
        assertThat(plain.board().colour(15)).isEqualTo(3);
        assertThat(plain.board().isTentative(5)).isTrue();
        assertThat(plain.board().isCrossedOut(new Crossing(0, List.of(1, 3)))).isTrue();
        Recording chart = device.library().recordings().find("chart-17").orElseThrow();
        assertThat(chart.events())
                .extracting(Event.Timed::millis)
                .startsWith(1000, 2000)
                .endsWith(8000);
        assertThat(device.library().claims().nameOn(chart)).contains("لاعب 🎲");
    }

    private void assertHoldsEverything() {
        Library library = device.library();
        assertThat(library.newest(9))
                .extracting(Summary::origin)
                .containsExactly(Origin.PLAIN, Stocked.DAILY, FakeDevice.CHART);
        assertThat(library.chart(17)).isEqualTo(new Progress(Progress.Kind.FINISHED, 16, 8000));
        assertThat(library.knownTimes().fastest(17).orElseThrow().name()).isEqualTo("لاعب 🎲");
        assertThat(library.document("draft", 1).read()).contains("two\nlines, 100%0A");
        assertThat(library.activity().days()).containsExactly(new Day(2026, 3, 10), new Day(2026, 3, 11));
        LiveBoard daily = device.open(Stocked.DAILY);
        assertThat(daily.state()).isEqualTo(LiveBoard.State.PAUSED);
        assertThat(daily.attempt().hints()).isEqualTo(1);
        assertHoldsTheLongGame();
    }

    private void assertHoldsTheLongGame() {
        LiveBoard plain = device.open(Origin.PLAIN);
        assertThat(plain.attempt().mode()).isEqualTo(Mode.CHALLENGE);
        assertThat(plain.attempt().mistakes()).isEqualTo(1);
        assertThat(plain.board().digit(0)).isEqualTo(2);
        assertThat(DigitTexts.of(plain.board().notes(1))).isEqualTo("234");
        assertThat(plain.canRedo()).isTrue();
    }

    static String fixture(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(FormatFixturesTest.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
