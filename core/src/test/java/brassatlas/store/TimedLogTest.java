package brassatlas.store;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.live.RandomPlay;
import brassatlas.game.Board;
import brassatlas.game.Event;
import brassatlas.game.FakeTime;
import brassatlas.game.History;
import brassatlas.game.Moment;
import brassatlas.game.Origin;
import brassatlas.proof.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimedLogTest {
    private final FakeDevice device = new FakeDevice();

    /** {@code -Dlog.count} gives a longer run. */
    @ParameterizedTest
    @ValueSource(ints = {4, 9, 12})
    void undoAllTheWayIsTheEmptyBoardAndAReplayPassesThroughEveryBoard(int size) {
        Verdict.Proved proved = FakeDevice.rowsToFill(size, size);
        for (int seed = 0; seed < Integer.getInteger("log.count", 15); seed++) {
            Random random = new Random(seed);
            FakeDevice fresh = new FakeDevice();
            LiveBoard liveBoard = LiveBoard.open(fresh.library(), proved, Origin.PLAIN);
            List<Board> boards = new ArrayList<>();
            List<Long> times = new ArrayList<>();
            for (int act = 0; act < 150; act++) {
                fresh.time.pass(1 + random.nextInt(90_000));
                int revision = liveBoard.revision();
                RandomPlay.act(liveBoard, random);
                if (liveBoard.revision() != revision) {
                    boards.add(liveBoard.board());
                    times.add(liveBoard.attempt().millis());
                }
            }
            LiveBoard reloaded = LiveBoard.open(fresh.library(), proved, Origin.PLAIN);
            assertThat(reloaded.board()).as("seed %d", seed).isEqualTo(liveBoard.board());
            History undone = ImportedFile.read(reloaded.download().text())
                    .saves()
                    .get(0)
                    .journal()
                    .replay(proved.puzzle());
            while (undone.canUndo()) {
                undone.apply(Event.Mark.UNDO);
            }
            assertThat(undone.board().moveTo(Board.empty(proved.puzzle())).isEmpty())
                    .as("seed %d", seed)
                    .isTrue();

            fresh.finish(reloaded);
            Recording recording = fresh.library()
                    .recordings()
                    .find(reloaded.recording().orElseThrow().name())
                    .orElseThrow();
            History replayed = new History(proved.puzzle());
            int step = 0;
            for (Event.Timed timed : recording.events()) {
                replayed.apply(timed.event());
                if (timed.event().isStep() && step < boards.size()) {
                    assertThat(replayed.board()).as("seed %d", seed).isEqualTo(boards.get(step));
                    assertThat((long) timed.millis()).isEqualTo(times.get(step++));
                }
            }
            assertThat(replayed.board()).isEqualTo(reloaded.board());
            assertThat(recording.pace().moments()).anyMatch(moment -> moment.kind() == Moment.Kind.MISTAKE);
        }
    }

    @ParameterizedTest(name = "{0} boards of {1} moves")
    @CsvSource({"210,0", "20,5000"})
    void oldReplaysGoButNoFinishAndNoChartsReplay(int boards, int moves) {
        Library library = device.library();
        device.finish(LiveBoard.open(library, FakeDevice.SMALL, FakeDevice.CHART));
        List<String> names = new ArrayList<>();
        for (int board = 0; board < boards; board++) {
            LiveBoard liveBoard = LiveBoard.open(library, Stocked.numbered(board), Origin.PLAIN);
            Stocked.doodle(liveBoard, moves);
            device.finish(liveBoard);
            names.add(liveBoard.recording().orElseThrow().name());
        }
        List<String> kept = names.stream().filter(library.recordings()::has).toList();

        assertThat(names).endsWith(kept.toArray(String[]::new)).hasSizeGreaterThan(kept.size());
        assertThat(kept).hasSizeBetween(5, Recordings.MAX_COUNT);
        assertThat(kept.stream()
                        .mapToInt(name -> device.storage
                                .values()
                                .get(Recordings.PREFIX + name)
                                .length())
                        .sum())
                .isLessThanOrEqualTo(Recordings.MAX_CHARACTERS);
        assertThat(library.recordings().has("chart-17")).isTrue();
        assertThat(new Inventory(library).names(save -> save.finish() != null)).hasSize(boards + 1);
    }

    @Test
    void aReplayMakesRoomForAMove() {
        Library library = device.library();
        LiveBoard finished = LiveBoard.open(library, Stocked.numbered(1), Origin.PLAIN);
        Stocked.doodle(finished, 200);
        device.finish(finished);
        device.time.pass(FakeTime.HOUR);
        LiveBoard playing = LiveBoard.open(library, FakeDevice.SMALL, Origin.PLAIN);
        device.storage.limitTo(device.storage.size());

        Stocked.doodle(playing, 20);
        assertThat(playing.saveStatus()).isEqualTo(SaveStatus.SAVED);
        assertThat(device.storage.keys(Recordings.PREFIX)).isEmpty();
        assertThat(library.newest(2)).extracting(Summary::finished).containsExactly(false, true);
    }
}
