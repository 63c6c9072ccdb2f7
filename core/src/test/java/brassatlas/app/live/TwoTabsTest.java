package brassatlas.app.live;

import static brassatlas.app.live.FakeDevice.entry;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.game.Board;
import brassatlas.game.Event;
import brassatlas.game.FakeTime;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.store.Conflict;
import brassatlas.store.Library;
import brassatlas.store.Progress;
import brassatlas.store.SaveStatus;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TwoTabsTest {
    private final FakeDevice device = new FakeDevice();

    @Test
    void aTabFollowsAHistoryThatContinuesItsOwn() {
        LiveBoard first = device.open(Origin.PLAIN);
        LiveBoard second = device.open(Origin.PLAIN);
        first.play(entry(0, 1));
        second.storageChanged();
        second.play(Event.Mark.UNDO);
        second.play(entry(1, 2));
        first.storageChanged();

        assertThat(first.conflict()).isEmpty();
        assertThat(first.board()).isEqualTo(second.board());
        device.finish(first);
        second.storageChanged();
        assertThat(second.state()).isEqualTo(LiveBoard.State.SOLVED);
        assertThat(second.board().isSolved()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void differentHistoriesWaitForAChoiceThatOutlivesAReloadAndThatTheOtherTabFollows(boolean keepHere) {
        LiveBoard first = device.open(Origin.PLAIN);
        LiveBoard second = device.open(Origin.PLAIN);
        first.play(entry(0, 1));
        second.play(entry(1, 2));

        Conflict conflict = second.conflict().orElseThrow();
        assertThat(conflict.here().board()).isEqualTo(second.board());
        assertThat(conflict.other().board()).isEqualTo(first.board());
        assertThat(second.play(entry(2, 3))).isFalse();

        LiveBoard reloaded = device.open(Origin.PLAIN);
        Conflict again = reloaded.conflict().orElseThrow();
        reloaded.resolveConflict(keepHere);
        Board kept = (keepHere ? again.here() : again.other()).board();
        for (LiveBoard tab : List.of(first, second, device.open(Origin.PLAIN))) {
            tab.storageChanged();
            assertThat(tab.conflict()).isEmpty();
            assertThat(tab.board()).isEqualTo(kept);
        }
    }

    @Test
    void aChoiceGivesBackNeitherTimeNorAssistance() {
        LiveBoard first = device.open(FakeDevice.CHART);
        LiveBoard second = device.open(FakeDevice.CHART);
        first.play(entry(0, 1));
        first.noteHint();
        device.time.pass(FakeTime.HOUR);
        second.play(entry(1, 2));
        second.resolveConflict(true);

        assertThat(second.standing()).isEqualTo(Standing.ASSISTED);
        assertThat(second.attempt().millis()).isEqualTo(FakeTime.HOUR);
    }

    @Test
    void theFirstFinishStoredStands() {
        LiveBoard first = device.open(FakeDevice.CHART);
        for (int cell = 0; cell < 7; cell++) {
            first.play(entry(cell, FakeDevice.SMALL.answer().digit(cell)));
        }
        LiveBoard second = device.open(FakeDevice.CHART);
        device.finish(first);
        device.finish(second);

        assertThat(second.attempt().millis()).isEqualTo(FakeTime.SECOND);
        assertThat(device.library().chart(17).millis()).isEqualTo(FakeTime.SECOND);
        assertThat(device.canClaim(first) || device.canClaim(second)).isFalse();
    }

    @Test
    void aChartsTimeCannotBeChosenAway() {
        LiveBoard first = device.open(FakeDevice.CHART);
        LiveBoard second = device.open(FakeDevice.CHART);
        device.finish(first);
        second.play(entry(0, 4));
        assertThat(second.conflict().orElseThrow().here().canBeKept()).isFalse();

        second.resolveConflict(true);
        assertThat(device.library().chart(17)).isEqualTo(new Progress(Progress.Kind.FINISHED, 16, 8000));
        assertThat(device.open(FakeDevice.CHART).standing()).isEqualTo(Standing.PRACTICE);
    }

    @Test
    void hidingATabDoesNotBringBackASaveThatWasDeleted() {
        LiveBoard tab = device.open(Origin.PLAIN);
        tab.play(entry(0, 1));
        Library other = device.library();
        other.delete(other.newest(1).get(0).name());
        tab.pageHidden();

        assertThat(other.newest(1)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anUntouchedBoardDoesNotTakeWithItTheMovesThatLostTheRaceForTheHead(boolean left) {
        LaggingStorage busy = new LaggingStorage(device.storage);
        LaggingStorage idle = new LaggingStorage(device.storage);
        LiveBoard untouched = LiveBoard.open(new Library(idle, device.time), FakeDevice.SMALL, FakeDevice.CHART);
        LiveBoard.open(new Library(busy, device.time), FakeDevice.SMALL, FakeDevice.CHART)
                .play(entry(0, 1));
        busy.exchange();
        idle.exchange();

        if (left) {
            untouched.leave();
        } else {
            untouched.discardIfUntouched();
        }
        idle.exchange();

        assertThat(device.open(FakeDevice.CHART).board().digits().digit(0)).isEqualTo(1);
    }

    @Test
    void movesThatStorageRefusedAreNotDroppedForAnotherTabsCopy() {
        Library page = device.library();
        device.storage.setFull(true);
        LiveBoard unsaved = LiveBoard.open(page, FakeDevice.SMALL, Origin.PLAIN);
        unsaved.play(entry(0, 1));
        unsaved.leave();
        device.storage.setFull(false);
        device.open(Origin.PLAIN).play(entry(1, 2));

        LiveBoard back = LiveBoard.open(page, FakeDevice.SMALL, Origin.PLAIN);

        assertThat(back.conflict().orElseThrow().here().board()).isEqualTo(unsaved.board());
    }

    @Test
    void savingResumesOnceAnotherTabHasReplacedAnUnreadableSave() {
        device.storage.values().put("board:chart-17", "garbage");
        LiveBoard first = device.open(FakeDevice.CHART);
        device.open(FakeDevice.CHART).replaceUnreadableSave();

        first.storageChanged();
        first.play(entry(0, 1));

        assertThat(first.saveStatus()).isEqualTo(SaveStatus.SAVED);
        assertThat(device.open(FakeDevice.CHART).board()).isEqualTo(first.board());
    }

    @Test
    void whereTwoFinishesRaceTheOneThatHoldsTheHeadStands() {
        LaggingStorage slow = new LaggingStorage(device.storage);
        LiveBoard unheard = LiveBoard.open(new Library(slow, device.time), FakeDevice.SMALL, FakeDevice.CHART);
        LiveBoard heard = device.open(FakeDevice.CHART);
        device.finish(heard);
        device.finish(unheard);
        slow.exchange();

        heard.storageChanged();

        assertThat(heard.standingFinish()).isEqualTo(unheard.standingFinish());
        assertThat(device.library().chart(17).millis())
                .isEqualTo(unheard.attempt().millis());
    }

    @Test
    void aPauseInOneTabReachesAnotherWithTheSameMoves() {
        LiveBoard first = device.open(Origin.PLAIN);
        first.play(entry(0, 1));
        LiveBoard second = device.open(Origin.PLAIN);
        second.pause();

        first.storageChanged();

        assertThat(first.state()).isEqualTo(LiveBoard.State.PAUSED);
    }

    @Test
    void aBoardKeptAgainstAFinishBecomesTheNextAttempt() {
        LiveBoard first = device.open(Origin.PLAIN);
        LiveBoard second = device.open(Origin.PLAIN);
        device.finish(first);
        second.play(entry(0, 4));

        second.resolveConflict(true);

        assertThat(second.attempt().round()).isEqualTo(1);
        assertThat(second.standingFinish()).isEqualTo(first.standingFinish());
        assertThat(device.open(Origin.PLAIN).board()).isEqualTo(second.board());
    }
}
