package brassatlas.store;

import static brassatlas.app.live.FakeDevice.CHART;
import static brassatlas.app.live.FakeDevice.entry;
import static brassatlas.store.Stocked.imported;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.format.PuzzleCode;
import brassatlas.game.Attempt;
import brassatlas.game.DailySeries;
import brassatlas.game.FakeTime;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.puzzle.Game;
import brassatlas.store.Import.Outcome;
import brassatlas.text.SavesWords;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Full storage, damage, second attempts and newer backups. */
class NothingLostTest {
    private final FakeDevice device = new FakeDevice();
    private final Library page = device.library();

    @Test
    void aFinishWhoseRecordingDoesNotFitSaysSoAndCanClaimAfterAReload() {
        LiveBoard chart = LiveBoard.open(page, FakeDevice.SMALL, CHART);
        Stocked.doodle(chart, 400);
        device.storage.limitTo(device.storage.size() + 400);
        device.finish(chart);
        assertThat(chart.saveStatus()).isEqualTo(SaveStatus.FULL);
        assertThat(page.holdsAnything()).isTrue();
        device.time.pass(FakeTime.HOUR);
        device.open(Origin.PLAIN).leave();
        Library reloaded = device.library();
        assertThat(reloaded.recordings().find("chart-17").filter(reloaded.claims()::canClaim))
                .isPresent();
    }

    @Test
    void aRefusedDocumentIsReportedWhetherOrNotItsWriterLooks() {
        List<SaveStatus> heard = new ArrayList<>();
        page.onRefusal(heard::add);
        device.storage.setFull(true);
        page.knownTimes().enter(new KnownTime(1, 5000, "Held"));
        page.document("settings", 1).write("night");
        assertThat(heard).containsExactly(SaveStatus.FULL);
        device.storage.setFull(false);
        device.library().knownTimes().enter(new KnownTime(2, 5000, "Another tab"));
        assertThat(page.storeHeld()).isEqualTo(SaveStatus.SAVED);
        assertThat(List.of(1, 2)).map(device.library().knownTimes()::fastest).allMatch(Optional::isPresent);
    }

    @Test
    void whatATabOfTheFirstReleaseStoresLaterIsTakenUpAtTheNextStart() throws IOException {
        FormatFixturesTest.stock(device, "storage-1.txt");
        device.open(Stocked.DAILY).leave();
        device.storage
                .values()
                .put(
                        "save:" + Stocked.DAILY.id(),
                        Packed.checked(
                                "1|mathrax-2026-03-09|1m40dVvbw0bic|easy|1773230409000|1004000034124123|0,2,0,1,1,0,0,0||||CIAE|"));
        LiveBoard daily = device.open(Stocked.DAILY);
        assertThat(daily.conflict()).isEmpty();
        assertThat(daily.board().digit(0)).isEqualTo(1);
    }

    @Test
    void aMoveCallsStorageSixTimes() {
        LiveBoard board = LiveBoard.open(page, FakeDevice.SMALL, Origin.PLAIN);
        Stocked.doodle(board, 1);
        int before = device.storage.calls();
        Stocked.doodle(board, 1);
        assertThat(device.storage.calls() - before).isEqualTo(6);
    }

    @Test
    void allThatIsHeldIsStoredOnceAnotherBoardIs() {
        page.activity().setOn(true);
        device.library().document("settings", 2).write("newer");
        device.storage.setFull(true);
        page.document("draft", 1).write("held");
        page.document("settings", 1).write("older");
        LiveBoard held = LiveBoard.open(page, FakeDevice.SMALL, CHART);
        device.finish(held);
        held.leave();
        assertThat(page.storeHeld()).isEqualTo(SaveStatus.FULL);

        device.storage.setFull(false);
        LiveBoard.open(page, FakeDevice.SMALL, Origin.PLAIN);
        Library reloaded = device.library();
        assertThat(reloaded.chart(17).millis()).isEqualTo(8000);
        assertThat(reloaded.newest(9)).hasSize(2);
        assertThat(reloaded.recordings().find("chart-17")).isPresent();
        assertThat(reloaded.activity().days()).hasSize(1);
        assertThat(reloaded.document("draft", 1).read()).contains("held");
        assertThat(reloaded.document("settings", 2).read()).contains("newer");
    }

    @ParameterizedTest(name = "by the board's own tick: {0}")
    @ValueSource(booleans = {true, false})
    void aBoardInPlayIsStoredWithoutAMoveAndCanStillClaim(boolean byTick) {
        LiveBoard chart = LiveBoard.open(page, FakeDevice.SMALL, CHART);
        device.storage.setFull(true);
        chart.play(entry(0, 1));
        device.storage.setFull(false);
        if (byTick) {
            chart.tick();
        } else {
            page.storeHeld();
            chart.storageChanged();
        }
        assertThat(device.library().chart(17).filled()).isEqualTo(9);
        assertThat(chart.saveStatus()).isEqualTo(SaveStatus.SAVED);
        assertThat(chart.standing()).isEqualTo(Standing.CAN_CLAIM);
    }

    @Test
    void aWholeSpareStandsInForADamagedHead() {
        LiveBoard played = device.open(CHART);
        Stocked.doodle(played, Stocked.LONG_GAME);
        device.storage.values().put("board:chart-17", "2|chart-17|cut sh");
        device.time.pass(FakeTime.HOUR);
        device.open(Origin.PLAIN);

        assertThat(new Inventory(page).item("chart-17")).isInstanceOf(Inventory.Sound.class);
        LiveBoard reopened = device.open(CHART);
        assertThat(reopened.board()).isEqualTo(played.board());
        assertThat(reopened.saveStatus()).isEqualTo(SaveStatus.SAVED);
    }

    @Test
    void aFinishShowsThroughASecondAttemptAndOutlivesItsDeletion() {
        LiveBoard daily = device.open(Stocked.DAILY);
        device.finish(daily);
        daily.playAgain();
        daily.play(entry(0, 1));
        daily.leave();
        String name = Stocked.DAILY.id();
        assertThat(SavesWords.progress((Inventory.Sound) new Inventory(page).item(name)))
                .startsWith("Finished in 0:08");

        new Inventory(page).delete(name);
        assertThat(page.daily(DailySeries.of(Game.MATHRAX), Stocked.DAILY.day()).isFinished())
                .isTrue();
        assertThat(SavesWords.progress((Inventory.Sound) new Inventory(page).item(name)))
                .isEqualTo("Finished · 0:08");
        assertThat(page.recordings().find(name)).isPresent();
        assertThat(device.open(Stocked.DAILY).canUndo()).isFalse();
    }

    @Test
    void aNewerBackupWithTheSameMovesBringsItsTimeAndHints() {
        FakeDevice away = new FakeDevice();
        LiveBoard there = away.open(Origin.PLAIN);
        there.play(entry(0, 1));
        there.noteHint();
        imported(device, there.download().text());
        away.time.pass(FakeTime.HOUR);
        there.noteHint();
        String newer = there.download().text();

        assertThat(imported(device, newer).countOf(Outcome.TAKEN)).isEqualTo(1);
        assertThat(imported(device, newer).countOf(Outcome.ALREADY_HERE)).isEqualTo(1);
        Attempt attempt = device.open(Origin.PLAIN).attempt();
        assertThat(List.of(attempt.millis(), (long) attempt.hints())).containsExactly(FakeTime.HOUR, 2L);
    }

    @Test
    void theRunningClockThatTheFirstReleaseStoredForAMereLookIsDiscarded() {
        String code = PuzzleCode.write(FakeDevice.SMALL.puzzle());
        String line = "1|chart-17|" + code + "|easy|" + device.time.wallMillis()
                + "|0000000034124123|0,1,3000,0,0,0,0,0|||||";
        device.storage.values().put("save:chart-17", Packed.checked(line));
        device.time.pass(20 * FakeTime.HOUR);
        assertThat(device.library().chart(17).kind()).isEqualTo(Progress.Kind.UNTOUCHED);

        LiveBoard chart = device.open(CHART);
        device.finish(chart);
        assertThat(chart.attempt().millis()).isEqualTo(8000);
        assertThat(device.canClaim(chart)).isTrue();
    }
}
