package brassatlas.app.live;

import static brassatlas.app.live.Device.SMALL;
import static brassatlas.app.live.Device.entry;
import static brassatlas.app.live.Device.notes;
import static brassatlas.game.FakeTime.HOUR;
import static brassatlas.game.FakeTime.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.game.Activity;
import brassatlas.game.Attempt;
import brassatlas.game.Board;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Mode;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.store.Library;
import brassatlas.store.Parcel;
import brassatlas.store.Progress;
import brassatlas.store.SaveStatus;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SittingTest {
    private final Device device = new Device();
    private final Sitting sitting = device.open(Origin.PLAIN);

    @Test
    void entriesNotesUndoRedoAndTimeOutliveAPageThatEndsWithoutWarning() {
        sitting.play(entry(0, 1));
        sitting.play(notes(1, Digits.upTo(3)));
        sitting.play(entry(2, 4));
        device.time.pass(9 * SECOND);
        sitting.undo();
        device.time.pass(HOUR);

        Sitting again = device.open(Origin.PLAIN);
        assertThat(again.board()).isEqualTo(sitting.board());
        assertThat(again.attempt().millis()).isEqualTo(9 * SECOND);
        again.redo();
        assertThat(again.board().digit(2)).isEqualTo(4);
        for (int move = 0; move < 3; move++) {
            again.undo();
        }
        assertThat(again.board()).isEqualTo(Board.empty(SMALL.puzzle()));
        assertThat(again.canUndo()).isFalse();
    }

    @Test
    void aMoveThatChangesNothingIsNotRecordedAndKeepsRedo() {
        sitting.play(entry(0, 1));
        sitting.play(entry(1, 2));
        sitting.undo();
        int revision = sitting.revision();

        assertThat(sitting.play(entry(0, 1))).isFalse();
        assertThat(sitting.revision()).isEqualTo(revision);
        assertThat(sitting.canRedo()).isTrue();
    }

    @Test
    void theRevisionMovesOnWhenTheBoardComesBackToTheSameDigits() {
        int revision = sitting.revision();
        sitting.play(entry(0, 1));
        sitting.undo();
        assertThat(sitting.revision()).isNotEqualTo(revision);
    }

    @Test
    void restartIsOneMoveAndGivesNothingBack() {
        sitting.chooseChallenge(true);
        sitting.play(entry(0, 2));
        sitting.play(notes(1, Digits.of(2)));
        sitting.noteHint();
        device.time.pass(5 * SECOND);
        Board before = sitting.board();
        Attempt spent = sitting.attempt();

        sitting.restart();
        assertThat(sitting.board()).isEqualTo(Board.empty(SMALL.puzzle()));
        sitting.undo();
        assertThat(sitting.board()).isEqualTo(before);
        assertThat(sitting.attempt()).isEqualTo(spent);
    }

    @Test
    void theWayBackEndsJustBeforeAnOldErrorAndRedoRestoresTheRest() {
        sitting.play(entry(0, 1));
        sitting.play(notes(5, Digits.of(1)));
        Board correct = sitting.board();
        sitting.play(entry(1, 4));
        for (int move = 0; move < 20; move++) {
            sitting.play(notes(2, Digits.of(3) | Digits.of(1 + move % 2)));
        }
        Board latest = sitting.board();

        sitting.backToCorrect();
        assertThat(sitting.board()).isEqualTo(correct);
        while (sitting.canRedo()) {
            sitting.redo();
        }
        assertThat(sitting.board()).isEqualTo(latest);
    }

    @Test
    void theWayBackAlsoMendsNotesThatLostTheirDigit() {
        sitting.play(notes(0, Digits.upTo(2)));
        Board correct = sitting.board();
        sitting.play(notes(0, Digits.of(2)));
        sitting.play(entry(1, 2));

        sitting.backToCorrect();
        assertThat(sitting.board()).isEqualTo(correct);
    }

    @Test
    void aPausedBoardTakesNoInputAndNoTimeEvenThroughAReload() {
        sitting.play(entry(0, 1));
        device.time.pass(SECOND);
        sitting.pause();
        device.time.pass(HOUR);
        assertThat(sitting.play(entry(1, 2))).isFalse();
        assertThat(sitting.canUndo()).isFalse();

        Sitting again = device.open(Origin.PLAIN);
        assertThat(again.state()).isEqualTo(Sitting.State.PAUSED);
        again.resume();
        device.time.pass(SECOND);
        assertThat(again.attempt().millis()).isEqualTo(2 * SECOND);
    }

    @ParameterizedTest
    @ValueSource(longs = {-HOUR, HOUR})
    void outsideTheAtlasOnlyTimeInViewCountsWhateverTheSystemClockDoes(long shift) {
        device.time.pass(SECOND);
        device.time.shiftWall(shift);
        sitting.pageHidden();
        device.time.pass(60 * SECOND);
        device.time.shiftWall(shift);
        sitting.pageShown();
        device.time.pass(SECOND);
        sitting.leave();
        device.time.pass(60 * SECOND);

        assertThat(device.open(Origin.PLAIN).attempt().millis()).isEqualTo(2 * SECOND);
    }

    @Test
    void aChallengeCountsEachMoveOnceAndNeitherNotesNorRedo() {
        sitting.chooseChallenge(true);
        sitting.play(new Move(List.of(new Move.Change(0, 4, 0), new Move.Change(1, 4, 0))));
        sitting.undo();
        sitting.redo();
        sitting.play(notes(2, Digits.of(1)));
        sitting.play(new Move(List.of(new Move.Change(0, 4, Digits.of(2)))));

        Sitting again = device.open(Origin.PLAIN);
        assertThat(again.attempt().mistakes()).isEqualTo(1);
        assertThat(again.canChooseMode()).isFalse();
    }

    @Test
    void theThirdMistakeLosesAndTheBoardCanBeCarriedOnRelaxed() {
        sitting.chooseChallenge(true);
        for (int digit = 2; digit <= 4; digit++) {
            sitting.play(entry(0, digit));
        }
        Sitting again = device.open(Origin.PLAIN);
        assertThat(again.state()).isEqualTo(Sitting.State.FAILED);
        assertThat(again.play(entry(0, 1))).isFalse();

        again.carryOnRelaxed();
        again.play(entry(1, 1));
        device.finish(again);
        assertThat(again.state()).isEqualTo(Sitting.State.SOLVED);
        assertThat(again.attempt().mistakes()).isEqualTo(3);
    }

    @Test
    void mistakesAreNotCountedWhenRelaxedAndTheAtlasHasNoChallenge() {
        sitting.play(entry(0, 2));
        assertThat(sitting.attempt().mistakes()).isZero();
        Sitting chart = device.open(Device.CHART);
        chart.chooseChallenge(true);
        assertThat(chart.attempt().mode()).isEqualTo(Mode.RELAXED);
    }

    @Test
    void nothingAfterAFinishChangesOrDoublesItsTimeStreakOrCounts() {
        device.library().activity().setOn(true);
        Origin.Daily origin = new Origin.Daily(Game.MATHRAX, device.time.today());
        Sitting daily = device.open(origin);
        device.finish(daily);
        daily.undo();
        daily.restart();
        daily.noteHint();
        Sitting again = device.open(origin);
        assertThat(again.board().isSolved()).isTrue();
        assertThat(again.attempt()).isEqualTo(daily.attempt());

        again.playAgain();
        again.play(entry(0, 1));
        Sitting replay = device.open(origin);
        assertThat(replay.board().digits().filledCount()).isEqualTo(9);
        device.finish(replay);

        assertThat(device.library().daily(origin.series(), origin.day()))
                .isEqualTo(new Progress(Progress.Kind.FINISHED, 16, 8 * SECOND));
        Activity activity = device.library().activity().read();
        assertThat(activity.finishes()).isEqualTo(1);
        assertThat(activity.streak()).isEqualTo(1);
    }

    @Test
    void aDailyBelongsToTheDateItWasBegunAsAndItsBareCodeToNone() {
        Day day = device.time.today();
        device.finish(sitting);
        assertThat(device.library().daily(DailySeries.of(Game.MATHRAX), day).kind())
                .isEqualTo(Progress.Kind.UNTOUCHED);

        Sitting daily = device.open(new Origin.Daily(Game.MATHRAX, day));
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
        Sitting first = Sitting.open(page, SMALL, Device.CHART);
        first.play(entry(0, 1));
        assertThat(first.saveStatus()).isEqualTo(failure);
        assertThat(Parcel.read(first.download().text()).saves()).hasSize(1);
        first.leave();
        assertThat(page.newest(1).get(0).origin()).isEqualTo(Device.CHART);

        Sitting back = Sitting.open(page, SMALL, Device.CHART);
        assertThat(back.canUndo()).isTrue();
        device.storage.setFull(false);
        device.storage.setDenied(false);
        back.play(entry(1, 2));
        assertThat(back.saveStatus()).isEqualTo(SaveStatus.SAVED);
        assertThat(device.open(Device.CHART).board()).isEqualTo(back.board());
    }

    @ParameterizedTest
    @CsvSource({"garbage,DAMAGED", "1|plain|cut,DAMAGED", "3|whatever comes,NEWER"})
    void anUnreadableSaveIsLeftAloneUntilThePlayerReplacesIt(String stored, SaveStatus status) {
        device.storage.values().put("board:chart-17", stored);
        Sitting chart = device.open(Device.CHART);
        chart.leave();
        chart = device.open(Device.CHART);
        chart.play(entry(0, 1));
        assertThat(chart.saveStatus()).isEqualTo(status);
        assertThat(device.storage.values()).containsEntry("board:chart-17", stored);
        assertThat(device.open(Origin.PLAIN).saveStatus()).isEqualTo(SaveStatus.SAVED);

        chart.replaceUnreadableSave();
        assertThat(device.open(Device.CHART).board()).isEqualTo(chart.board());
    }

    @Test
    void theBrowserIsAskedOnceToKeepStorageAndOnlyWhenThereIsProgress() {
        sitting.play(entry(0, 1));
        assertThat(device.storage.timesAskedToKeep()).isZero();
        device.finish(sitting);
        assertThat(device.storage.timesAskedToKeep()).isEqualTo(1);
    }
}
