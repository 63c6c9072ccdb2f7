package brassatlas.store;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.format.Fuzzer;
import brassatlas.format.PuzzleCode;
import brassatlas.game.Board;
import brassatlas.game.Claim;
import brassatlas.game.Event;
import brassatlas.game.Origin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Half of the damaged texts get their checks mended, as a forger would, so that the readers behind them are reached. */
class SaveFuzzTest {
    private final FakeDevice stocked = Stocked.withEverything();
    private final Random random = new Random(1);
    private int accepted;
    private int refused;

    @Test
    void aDamagedSaveOpensOrIsLeftUntouched() {
        List<String> heads = stocked.storage.keys(SaveKeys.HEAD).stream()
                .map(stocked.storage.values()::get)
                .toList();
        stocked.storage.keys(SaveKeys.SPARE).forEach(stocked.storage::remove);
        new Fuzzer(heads).run(text -> {
            String head = random.nextBoolean() ? mended(text) : text;
            Origin origin =
                    head.contains("plain") ? Origin.PLAIN : head.contains("chart") ? FakeDevice.CHART : Stocked.DAILY;
            String name = Save.name(origin, PuzzleCode.write(FakeDevice.SMALL.puzzle()));
            FakeDevice device = copyOfStocked();
            device.storage.values().put(SaveKeys.HEAD + name, head);
            device.library().newest(3);
            new Inventory(device.library()).item(name);

            LiveBoard liveBoard = device.open(origin);
            Stocked.doodle(liveBoard, 1);
            if (liveBoard.saveStatus() == SaveStatus.SAVED) {
                accepted++;
                assertThat(device.open(origin).saveStatus()).isEqualTo(SaveStatus.SAVED);
            } else {
                refused++;
                assertThat(device.library().store.stored.head(name)).isEqualTo(head);
            }
        });
        assertBothMet();
    }

    @Test
    void aDamagedFileIsRefusedOrImportedAndLosesNothingThatIsHere() {
        List<String> files =
                new ArrayList<>(List.of(Backup.file(stocked.library()).text()));
        stocked.library()
                .newest(3)
                .forEach(save ->
                        files.add(Backup.ofSaved(stocked.library(), save.name()).text()));
        String before = movesOf(copyOfStocked().open(Origin.PLAIN));
        new Fuzzer(files).run(text -> {
            ImportedFile importedFile = ImportedFile.read(random.nextBoolean() ? mendedLines(text) : text);
            if (importedFile.fault().isPresent()) {
                refused++;
                return;
            }
            accepted++;
            FakeDevice device = copyOfStocked();
            Stocked.imported(device.library(), importedFile, origin -> Optional.of(FakeDevice.SMALL.puzzle()));
            LiveBoard plain = device.open(Origin.PLAIN);
            assertThat(plain.saveStatus()).isEqualTo(SaveStatus.SAVED);
            assertThat(movesOf(plain)).startsWith(before);
            assertThat(device.library().chart(17).millis()).isEqualTo(8000);
            assertThat(device.library().activity().days()).isNotEmpty();
        });
        assertBothMet();
    }

    @Test
    void aDamagedRaceOrClaimIsRefusedOrSolvesTheBoardInItsTime() throws IOException {
        FakeDevice device = new FakeDevice();
        LiveBoard chart = device.open(FakeDevice.CHART);
        chart.play(FakeDevice.entry(0, 3));
        device.finish(chart);
        LiveBoard plain = device.open(Origin.PLAIN);
        plain.noteHint();
        device.finish(plain);
        LiveBoard daily = device.open(Stocked.DAILY);
        device.finish(daily);
        new Fuzzer(List.of(
                        FormatFixturesTest.fixture("claim-1.txt"),
                        "Beat it: https://example.org/#/race/" + ClaimText.payload(device.claim(plain, "Ada")) + ".",
                        ClaimText.payload(device.claim(daily, "لاعب")),
                        ClaimText.payload(device.claim(chart, "Player")),
                        ClaimText.file(device.claim(chart, "🎲")).text()))
                .run(text -> {
                    String claim = random.nextBoolean() ? mended(ClaimText.payloadIn(text)) : text;
                    if (ClaimVerifier.verify(claim, number -> Optional.of(FakeDevice.SMALL.puzzle()))
                            instanceof ClaimVerifier.Verified verified) {
                        accepted++;
                        Board board = Board.empty(FakeDevice.SMALL.puzzle());
                        List<Claim.TimedMove> moves = verified.claim().moves();
                        for (Claim.TimedMove timed : moves) {
                            board = board.after(timed.move());
                        }
                        assertThat(board.isSolved()).isTrue();
                        assertThat(moves.get(moves.size() - 1).millis())
                                .isEqualTo(verified.claim().millis());
                        Races races = new Races(new FakeDevice().library());
                        races.receive(verified.claim());
                        assertThat(races.received(verified.claim().board()))
                                .containsExactly(verified.claim().raceTime());
                    } else {
                        refused++;
                    }
                });
        assertBothMet();
    }

    @Test
    void aDamagedRecordingIsRefusedOrReviewed() {
        FakeDevice device = Stocked.withEverything();
        LiveBoard plain = device.open(Origin.PLAIN);
        device.finish(plain);
        plain.play(Event.Mark.KEEP);
        new Fuzzer(device.storage.keys(Recordings.PREFIX).stream()
                        .map(device.storage.values()::get)
                        .toList())
                .run(text -> {
                    try {
                        Recording recording = Recording.read(random.nextBoolean() ? mended(text) : text);
                        accepted++;
                        recording.pace().moments();
                        device.library().claims().canClaim(recording);
                        assertThat(recording.puzzle().isSolvedBy(recording.answer()))
                                .isTrue();
                    } catch (MalformedException e) {
                        refused++;
                    }
                });
        assertBothMet();
    }

    private static String movesOf(LiveBoard liveBoard) {
        return ImportedFile.read(liveBoard.download().text())
                .saves()
                .get(0)
                .journal()
                .withoutTimes()
                .text();
    }

    private void assertBothMet() {
        assertThat(accepted).as("accepted").isGreaterThan(20);
        assertThat(refused).as("refused").isGreaterThan(20);
    }

    private FakeDevice copyOfStocked() {
        FakeDevice device = new FakeDevice();
        device.storage.values().putAll(stocked.storage.values());
        return device;
    }

    private static String mended(String text) {
        return Packed.checked(text.substring(0, Math.max(0, text.length() - Packed.CHECK_LENGTH)));
    }

    private static String mendedLines(String file) {
        List<String> lines = new ArrayList<>();
        for (String line : Fields.split(file, '\n')) {
            int content = line.indexOf(' ') + 1;
            lines.add(line.contains("|") ? line.substring(0, content) + mended(line.substring(content)) : line);
        }
        return String.join("\n", lines);
    }
}
