package brassatlas.app.live;

import static brassatlas.app.live.FakeDevice.SMALL;
import static brassatlas.app.live.FakeDevice.entry;
import static brassatlas.app.live.FakeDevice.notes;
import static brassatlas.game.FakeTime.HOUR;
import static brassatlas.game.FakeTime.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.game.Attempt;
import brassatlas.game.Board;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Event;
import brassatlas.game.Mode;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.store.ImportedFile;
import brassatlas.store.Library;
import brassatlas.store.Progress;
import brassatlas.store.SaveStatus;
import brassatlas.store.Streak;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiveBoardTest {
    private final FakeDevice device = new FakeDevice();
    private final LiveBoard liveBoard = device.open(Origin.PLAIN);

    @Test
    void entriesNotesUndoRedoAndTimeOutliveAPageThatEndsWithoutWarning() {
        liveBoard.play(entry(0, 1));
        liveBoard.play(notes(1, Digits.upTo(3)));
        liveBoard.play(entry(2, 4));
        device.time.pass(9 * SECOND);
        liveBoard.play(Event.Mark.UNDO);
        device.time.pass(HOUR);

        LiveBoard again = device.open(Origin.PLAIN);
        assertThat(again.board()).isEqualTo(liveBoard.board());
        assertThat(again.attempt().millis()).isEqualTo(9 * SECOND);
        again.play(Event.Mark.REDO);
        assertThat(again.board().digit(2)).isEqualTo(4);
        for (int move = 0; move < 3; move++) {
            again.play(Event.Mark.UNDO);
        }
        assertThat(again.board()).isEqualTo(Board.empty(SMALL.puzzle()));
        assertThat(again.canUndo()).isFalse();
    }

    @Test
    void aMoveThatChangesNothingIsNotRecordedAndKeepsRedo() {
        liveBoard.play(entry(0, 1));
        liveBoard.play(entry(1, 2));
        liveBoard.play(Event.Mark.UNDO);
        int revision = liveBoard.revision();

        assertThat(liveBoard.play(entry(0, 1))).isFalse();
        assertThat(liveBoard.revision()).isEqualTo(revision);
        assertThat(liveBoard.canRedo()).isTrue();
    }

    @Test
    void theRevisionMovesOnWhenTheBoardComesBackToTheSameDigits() {
        int revision = liveBoard.revision();
        liveBoard.play(entry(0, 1));
        liveBoard.play(Event.Mark.UNDO);
        assertThat(liveBoard.revision()).isNotEqualTo(revision);
    }

    @Test
    void restartIsOneMoveAndGivesNothingBack() {
        liveBoard.chooseChallenge(true);
        liveBoard.play(entry(0, 2));
        liveBoard.play(notes(1, Digits.of(2)));
        liveBoard.noteHint();
        device.time.pass(5 * SECOND);
        Board before = liveBoard.board();
        Attempt spent = liveBoard.attempt();

        liveBoard.play(Event.Mark.RESTART);
        assertThat(liveBoard.board()).isEqualTo(Board.empty(SMALL.puzzle()));
        liveBoard.play(Event.Mark.UNDO);
        assertThat(liveBoard.board()).isEqualTo(before);
        assertThat(liveBoard.attempt()).isEqualTo(spent);
    }

    @Test
    void theWayBackEndsJustBeforeAnOldErrorAndRedoRestoresTheRest() {
        liveBoard.play(entry(0, 1));
        liveBoard.play(notes(5, Digits.of(1)));
        Board correct = liveBoard.board();
        liveBoard.play(entry(1, 4));
        for (int move = 0; move < 20; move++) {
            liveBoard.play(notes(2, Digits.of(3) | Digits.of(1 + move % 2)));
        }
        Board latest = liveBoard.board();

        liveBoard.backToCorrect();
        assertThat(liveBoard.board()).isEqualTo(correct);
        while (liveBoard.canRedo()) {
            liveBoard.play(Event.Mark.REDO);
        }
        assertThat(liveBoard.board()).isEqualTo(latest);
    }

    @Test
    void theWayBackAlsoMendsNotesThatLostTheirDigit() {
        liveBoard.play(notes(0, Digits.upTo(2)));
        Board correct = liveBoard.board();
        liveBoard.play(notes(0, Digits.of(2)));
        liveBoard.play(entry(1, 2));

        liveBoard.backToCorrect();
        assertThat(liveBoard.board()).isEqualTo(correct);
    }

    @Test
    void aPausedBoardTakesNoInputAndNoTimeEvenThroughAReload() {
        liveBoard.play(entry(0, 1));
        device.time.pass(SECOND);
        liveBoard.pause();
        device.time.pass(HOUR);
        assertThat(liveBoard.play(entry(1, 2))).isFalse();
        assertThat(liveBoard.canUndo()).isFalse();

        LiveBoard again = device.open(Origin.PLAIN);
        assertThat(again.state()).isEqualTo(LiveBoard.State.PAUSED);
        again.resume();
        device.time.pass(SECOND);
        assertThat(again.attempt().millis()).isEqualTo(2 * SECOND);
    }

    @ParameterizedTest
    @ValueSource(longs = {-HOUR, HOUR})
    void outsideTheAtlasOnlyTimeInViewCountsWhateverTheSystemClockDoes(long shift) {
        device.time.pass(SECOND);
        device.time.shiftWall(shift);
        liveBoard.pageHidden();
        device.time.pass(60 * SECOND);
        device.time.shiftWall(shift);
        liveBoard.pageShown();
        device.time.pass(SECOND);
        liveBoard.leave();
        device.time.pass(60 * SECOND);

        assertThat(device.open(Origin.PLAIN).attempt().millis()).isEqualTo(2 * SECOND);
    }

    @Test
    void aChallengeCountsEachMoveOnceAndNeitherNotesNorRedo() {
        liveBoard.chooseChallenge(true);
        liveBoard.play(Move.of(List.of(new Move.Change(0, 4, 0), new Move.Change(1, 4, 0))));
        liveBoard.play(Event.Mark.UNDO);
        liveBoard.play(Event.Mark.REDO);
        liveBoard.play(notes(2, Digits.of(1)));
        liveBoard.play(Move.of(List.of(new Move.Change(0, 4, Digits.of(2)))));

        LiveBoard again = device.open(Origin.PLAIN);
        assertThat(again.attempt().mistakes()).isEqualTo(1);
        assertThat(again.canChooseMode()).isFalse();
    }

    @Test
    void theThirdMistakeLosesAndTheBoardCanBeCarriedOnRelaxed() {
        liveBoard.chooseChallenge(true);
        for (int digit = 2; digit <= 4; digit++) {
            liveBoard.play(entry(0, digit));
        }
        LiveBoard again = device.open(Origin.PLAIN);
        assertThat(again.state()).isEqualTo(LiveBoard.State.FAILED);
        assertThat(again.play(entry(0, 1))).isFalse();

        again.leaveChallenge();
        again.play(entry(1, 1));
        device.finish(again);
        assertThat(again.state()).isEqualTo(LiveBoard.State.SOLVED);
        assertThat(again.attempt().mistakes()).isEqualTo(3);
    }

    @Test
    void mistakesAreNotCountedWhenRelaxedAndTheAtlasHasNoChallenge() {
        liveBoard.play(entry(0, 2));
        assertThat(liveBoard.attempt().mistakes()).isZero();
        LiveBoard chart = device.open(FakeDevice.CHART);
        chart.chooseChallenge(true);
        assertThat(chart.attempt().mode()).isEqualTo(Mode.RELAXED);
    }

    @Test
    void nothingAfterAFinishChangesOrDoublesItsTimeStreakOrCounts() {
        device.library().activity().setOn(true);
        Origin.Daily origin = new Origin.Daily(DailySeries.of(Game.MATHRAX), device.time.today());
        LiveBoard daily = device.open(origin);
        device.finish(daily);
        daily.play(Event.Mark.UNDO);
        daily.play(Event.Mark.RESTART);
        daily.noteHint();
        LiveBoard again = device.open(origin);
        assertThat(again.board().isSolved()).isTrue();
        assertThat(again.attempt()).isEqualTo(daily.attempt());

        again.playAgain();
        again.play(entry(0, 1));
        LiveBoard replay = device.open(origin);
        assertThat(replay.board().digits().filledCount()).isEqualTo(9);
        device.finish(replay);

        assertThat(device.library().daily(origin.series(), origin.day()))
                .isEqualTo(new Progress(Progress.Kind.FINISHED, 16, 8 * SECOND));
        assertThat(device.library().activity().days()).containsExactly(origin.day());
        assertThat(Streak.of(device.library(), 0).run()).isEqualTo(1);
    }

    @Test
    void aDailyBelongsToTheDateItWasBegunAsAndItsBareCodeToNone() {
        Day day = device.time.today();
        device.finish(liveBoard);
        assertThat(device.library().daily(DailySeries.of(Game.MATHRAX), day).kind())
                .isEqualTo(Progress.Kind.UNTOUCHED);

        LiveBoard daily = device.open(new Origin.Daily(DailySeries.of(Game.MATHRAX), day));
        device.time.pass(13 * HOUR);
        device.finish(daily);
        assertThat(device.library().daily(DailySeries.of(Game.MATHRAX), day).isFinished())
                .isTrue();
        assertThat(device.library()
                        .daily(DailySeries.of(Game.MATHRAX), device.time.today())
                        .isFinished())
                .isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"FULL", "DENIED"})
    void playGoesOnWithoutStorageAndCatchesUpWhenItReturns(SaveStatus failure) {
        device.storage.setFull(failure == SaveStatus.FULL);
        device.storage.setDenied(failure == SaveStatus.DENIED);
        Library page = device.library();
        LiveBoard first = LiveBoard.open(page, SMALL, FakeDevice.CHART);
        first.play(entry(0, 1));
        assertThat(first.saveStatus()).isEqualTo(failure);
        assertThat(ImportedFile.read(first.download().text()).saves()).hasSize(1);
        first.leave();
        assertThat(page.newest(1).get(0).origin()).isEqualTo(FakeDevice.CHART);

        LiveBoard back = LiveBoard.open(page, SMALL, FakeDevice.CHART);
        assertThat(back.canUndo()).isTrue();
        device.storage.setFull(false);
        device.storage.setDenied(false);
        back.play(entry(1, 2));
        assertThat(back.saveStatus()).isEqualTo(SaveStatus.SAVED);
        assertThat(device.open(FakeDevice.CHART).board()).isEqualTo(back.board());
    }

    @ParameterizedTest
    @CsvSource({"garbage,DAMAGED", "1|plain|cut,DAMAGED", "99|whatever comes,NEWER"})
    void anUnreadableSaveIsLeftAloneUntilThePlayerReplacesIt(String stored, SaveStatus status) {
        device.storage.values().put("board:chart-17", stored);
        LiveBoard chart = device.open(FakeDevice.CHART);
        chart.leave();
        chart = device.open(FakeDevice.CHART);
        chart.play(entry(0, 1));
        assertThat(chart.saveStatus()).isEqualTo(status);
        assertThat(device.storage.values()).containsEntry("board:chart-17", stored);
        assertThat(device.open(Origin.PLAIN).saveStatus()).isEqualTo(SaveStatus.SAVED);

        chart.replaceUnreadableSave();
        assertThat(device.open(FakeDevice.CHART).board()).isEqualTo(chart.board());
    }

    @Test
    void theBrowserIsAskedOnceToKeepStorageAndOnlyWhenThereIsProgress() {
        liveBoard.play(entry(0, 1));
        assertThat(device.storage.timesAskedToKeep()).isZero();
        device.finish(liveBoard);
        assertThat(device.storage.timesAskedToKeep()).isEqualTo(1);
    }
}
