package brassatlas.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Event;
import brassatlas.game.FakeTime;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryTest {
    private final FakeDevice device = new FakeDevice();
    private final Library library = device.library();

    @Test
    void homeListsTheNewestFirstEvenIfItsListsAreLost() {
        LiveBoard unfinished = play(1, false);
        play(2, true);
        device.time.pass(FakeTime.SECOND);
        device.open(FakeDevice.CHART).play(FakeDevice.entry(0, 1));
        List<Summary> newest = library.newest(5);

        assertThat(newest).extracting(Summary::finished).containsExactly(false, true, false);
        assertThat(library.newest(2)).isEqualTo(newest.subList(0, 2));
        assertThat(newest.get(0).filled()).isEqualTo(9);
        assertThat(library.newestUnfinished(Game.MATHRAX).orElseThrow().digits())
                .isEqualTo(unfinished.board().digits());
        assertThat(library.newestUnfinished(Game.CALCUDOKU)).isEmpty();

        device.storage.values().keySet().removeIf(key -> key.startsWith("recent"));
        assertThat(library.newest(5)).isEqualTo(newest);
        assertThat(library.newestUnfinished(Game.MATHRAX)).contains(newest.get(2));

        LiveBoard latest = play(3, false);
        assertThat(library.newestUnfinished(Game.MATHRAX).orElseThrow().puzzle())
                .isEqualTo(latest.proved().puzzle());
    }

    @Test
    void aMoveCostsStorageNoMoreAfterFiveThousandMovesThanAfterFifty() {
        LiveBoard liveBoard = device.open(Origin.PLAIN);
        Stocked.doodle(liveBoard, 50);
        long early = workOf(() -> Stocked.doodle(liveBoard, 100));
        Stocked.doodle(liveBoard, 4_850);

        assertThat(workOf(() -> Stocked.doodle(liveBoard, 100))).isLessThan(early * 21 / 20);
        assertThat(device.open(Origin.PLAIN).board()).isEqualTo(liveBoard.board());
    }

    @Test
    void homeAndAMoveCostAsMuchAmongManySavesAsAmongFew() {
        long[] work = new long[2];
        int saves = 0;
        for (int round = 0; round < 2; round++) {
            for (; saves < (round == 0 ? Recents.LENGTH : 500); saves++) {
                play(saves, saves % 2 == 0);
            }
            LiveBoard liveBoard = LiveBoard.open(library, Stocked.numbered(9000 + round), Origin.PLAIN);
            work[round] = workOf(() -> {
                library.newest(6);
                library.newestUnfinished(Game.MATHRAX);
                Stocked.doodle(liveBoard, 1);
            });
        }
        assertThat(work[1]).isLessThan(work[0] * 6 / 5);
    }

    @Test
    void aFinishedBoardShrinksToOneLineAndItsRecording() {
        LiveBoard liveBoard = device.open(Origin.PLAIN);
        Stocked.doodle(liveBoard, 500);
        device.finish(liveBoard);
        device.time.pass(10 * FakeTime.SECOND);
        liveBoard.leave();

        device.library().recents.discard();
        assertThat(device.storage.values()).hasSize(2);
        device.storage.keys(Recordings.PREFIX).forEach(device.storage::remove);
        assertThat(device.storage.size()).isLessThan(120);
    }

    @Test
    void aSaveThatFailsIsListedAsSuchAndCanBeDownloadedAndDeleted() {
        FakeDevice full = Stocked.withEverything();
        Library stocked = full.library();
        String plain = stocked.newest(1).get(0).name();
        full.storage.values().replaceAll((key, value) -> key.startsWith("log:") ? value.replace('A', 'B') : value);
        full.storage.values().put("board:chart-3", "9|from the future");

        Inventory inventory = new Inventory(stocked);
        List<Inventory.Item> items =
                inventory.names(save -> true).stream().map(inventory::item).toList();
        assertThat(items)
                .hasSize(4)
                .startsWith(
                        new Inventory.Unreadable("chart-3", SaveStatus.NEWER),
                        new Inventory.Unreadable(plain, SaveStatus.DAMAGED));
        assertThat(items.subList(2, 4)).hasOnlyElementsOfType(Inventory.Sound.class);
        assertThat(Backup.ofSaved(stocked, "chart-3").text()).contains("from the future");
        assertThat(Backup.ofSaved(stocked, plain).text())
                .as("its moves, to be mended")
                .contains("log:" + plain);

        stocked.delete(plain);
        assertThat(full.storage.values().toString()).doesNotContain(plain);
    }

    @Test
    void aDocumentOfANewerVersionIsLeftUntouched() {
        device.library().document("settings", 2).write("new");
        Document old = library.document("settings", 1);
        assertThat(old.read()).isEmpty();

        assertThat(old.write("old")).isEqualTo(SaveStatus.NEWER);
        assertThat(old.read()).contains("old");
        assertThat(device.library().document("settings", 2).read()).contains("new");
    }

    @Test
    void theFastestKnownIsTheBestOfPublishedAndOpened() {
        KnownTimes known = library.knownTimes();
        known.setPublished("1 5000 A\r\n2 5000 A\nrubbish\n");
        known.enter(new KnownTime(1, 4000, "B b"));
        known.enter(new KnownTime(1, 4500, "C"));
        assertThat(known.enter(new KnownTime(1, 4000, "a tie"))).isEqualTo(SaveStatus.SAVED);
        assertThat(known.enter(new KnownTime(2, 5000, "B"))).isEqualTo(SaveStatus.SAVED);

        assertThat(known.fastest(1)).contains(new KnownTime(1, 4000, "B b"));
        assertThat(known.fastest(2)).contains(new KnownTime(2, 5000, "A"));
        assertThat(known.fastest(3)).isEmpty();
    }

    @Test
    void activityIsCountedOnlyAfterOptingInAndCanBeErased() {
        play(0, true);
        assertThat(device.storage.keys("activity")).isEmpty();

        library.activity().setOn(true);
        int board = 0;
        for (int days : new int[] {0, 1, 1, 20, 1, 0}) {
            device.time.pass(days * FakeTime.DAY);
            play(++board, false);
        }
        assertThat(library.activity().days()).hasSize(5);

        library.activity().erase();
        assertThat(device.storage.keys("activity")).isEmpty();
    }

    @Test
    void aSaveStoredUnderAnotherBoardsNameIsDamaged() {
        device.open(FakeDevice.CHART).play(FakeDevice.entry(0, 1));
        device.storage.values().put("board:chart-3", device.storage.values().get("board:chart-17"));

        assertThat(device.open(new Origin.Chart(3)).saveStatus()).isEqualTo(SaveStatus.DAMAGED);
    }

    @Test
    void whatWasOnlyHeldGivesWayOnceStorageTakesItOrItIsDeleted() {
        Document draft = library.document("draft", 1);
        device.storage.setFull(true);
        assertThat(draft.write("held")).isEqualTo(SaveStatus.FULL);
        draft.delete();
        assertThat(draft.read()).isEmpty();
        draft.write("held");
        LiveBoard kept = play(1, false);
        play(2, false);
        library.delete(library.newest(1).get(0).name());

        device.storage.setFull(false);
        draft.write("stored");
        device.finish(kept);

        assertThat(draft.read()).contains("stored");
        assertThat(library.newest(9)).extracting(Summary::finished).containsExactly(true);
        assertThat(new Inventory(library).size()).isEqualTo(1);
        assertThat(device.library().newest(9)).isEqualTo(library.newest(9));
    }

    @Test
    void aJournalThatCouldNotHaveBeenPlayedIsMalformed() {
        Journal oneMove = Journal.EMPTY.with(0, FakeDevice.entry(0, 1));

        assertThat(List.of(
                        Journal.EMPTY.with(0, Event.Mark.UNDO),
                        oneMove.with(0, Event.Mark.REDO),
                        oneMove.with(0, FakeDevice.entry(0, 1)),
                        oneMove.with(0, FakeDevice.entry(15, 1))))
                .allSatisfy(journal -> assertThatThrownBy(() -> journal.replay(FakeDevice.SMALL.puzzle()))
                        .isInstanceOf(MalformedException.class));
    }

    @ParameterizedTest
    @CsvSource({"2|plain|, 9|plain|", "2|plain|, 2|other|", "'|0,1,0,', '|0,3,0,'"})
    void aLineWithASoundCheckIsStillRefusedForItsVersionOriginOrAMissingFinish(String sound, String forged) {
        Save save = ImportedFile.read(device.open(Origin.PLAIN).download().text())
                .saves()
                .get(0);
        String line = Packed.checked(Packed.body(SaveText.whole(save)).replace(sound, forged));

        assertThatThrownBy(() -> SaveText.read(line, SaveText.Journals.TAIL_ONLY))
                .isInstanceOf(MalformedException.class);
    }

    private LiveBoard play(int number, boolean finish) {
        LiveBoard liveBoard = LiveBoard.open(library, Stocked.numbered(number), Origin.PLAIN);
        Stocked.doodle(liveBoard, 3);
        if (finish) {
            device.finish(liveBoard);
        }
        return liveBoard;
    }

    private long workOf(Runnable action) {
        long before = device.storage.work();
        action.run();
        return device.storage.work() - before;
    }
}
