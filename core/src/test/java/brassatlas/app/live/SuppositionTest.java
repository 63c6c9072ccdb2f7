package brassatlas.app.live;

import static brassatlas.app.live.FakeDevice.entry;
import static brassatlas.app.live.FakeDevice.notes;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Board;
import brassatlas.game.Crossing;
import brassatlas.game.Event;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.puzzle.Digits;
import brassatlas.store.Stocked;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuppositionTest {
    private final FakeDevice device = new FakeDevice();
    private LiveBoard liveBoard = device.open(Origin.PLAIN);

    @Test
    void dropRestoresEntriesNotesAndColoursInOneStepEvenAfterAReload() {
        liveBoard.play(entry(0, 1));
        liveBoard.play(notes(1, Digits.upTo(3)));
        Board before = liveBoard.board();
        liveBoard.play(Event.Mark.SUPPOSE);
        liveBoard.play(entry(1, 3));
        liveBoard.play(notes(2, Digits.of(4)));
        liveBoard.play(Move.colouring(List.of(2, 15), 2));
        Board supposed = liveBoard.board();

        liveBoard = device.open(Origin.PLAIN);
        assertThat(liveBoard.board()).isEqualTo(supposed);
        assertThat(List.of(0, 1, 2)).filteredOn(supposed::isTentative).containsExactly(1);
        liveBoard.play(Event.Mark.DROP);
        assertThat(liveBoard.board()).isEqualTo(before);
        liveBoard.play(Event.Mark.UNDO);
        assertThat(liveBoard.board()).isEqualTo(supposed);

        liveBoard.play(Event.Mark.KEEP);
        assertThat(liveBoard.board().digit(1)).isEqualTo(3);
        assertThat(liveBoard.board().isTentative(1)).isFalse();
        liveBoard.play(Event.Mark.UNDO);
        liveBoard.play(Event.Mark.RESTART);
        assertThat(liveBoard.board()).isEqualTo(Board.empty(FakeDevice.SMALL.puzzle()));
        liveBoard.play(Event.Mark.UNDO);
        assertThat(liveBoard.board()).isEqualTo(supposed);
        assertThat(liveBoard.attempt().assisted()).isFalse();
    }

    @Test
    void aRestartIsStoredInAVersionThatAnOlderSiteCallsNewerRatherThanDamaged() {
        liveBoard.play(entry(0, 1));
        assertThat(liveBoard.download().text()).contains("save 2|");
        liveBoard.play(Event.Mark.RESTART);
        assertThat(liveBoard.download().text()).contains("save 3|");
        liveBoard = device.open(Origin.PLAIN);
        liveBoard.play(Event.Mark.UNDO);
        assertThat(liveBoard.board().digit(0)).isEqualTo(1);
    }

    @Test
    void aChallengeTellsNothingUntilKeepWhichCountsEachWrongEntry() {
        liveBoard.chooseChallenge(true);
        liveBoard.play(Event.Mark.SUPPOSE);
        liveBoard.play(entry(0, 2));
        liveBoard.play(entry(1, 1));
        liveBoard.play(entry(2, 3));
        liveBoard.backToCorrect();
        assertThat(liveBoard.board().digits().toString()).startsWith("213");
        assertThat(liveBoard.judgedBoard().digits())
                .isEqualTo(FakeDevice.SMALL.puzzle().givens());
        assertThat(liveBoard.attempt().mistakes()).isZero();

        liveBoard.play(Event.Mark.KEEP);
        liveBoard.play(Event.Mark.UNDO);
        liveBoard.play(Event.Mark.REDO);
        assertThat(liveBoard.attempt().mistakes()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRightFullBoardFinishesByItselfExceptInAChallenge(boolean challenge) {
        liveBoard.chooseChallenge(challenge);
        liveBoard.play(Event.Mark.SUPPOSE);
        device.finish(liveBoard);
        liveBoard = device.open(Origin.PLAIN);
        assertThat(liveBoard.state()).isEqualTo(challenge ? LiveBoard.State.PLAYING : LiveBoard.State.SOLVED);
        liveBoard.play(Event.Mark.KEEP);
        assertThat(liveBoard.state()).isEqualTo(LiveBoard.State.SOLVED);
        assertThat(liveBoard.board().isSupposing()).isFalse();
    }

    @Test
    void crossingsStayWithTheirBoardAndTheReleasedDocumentMovesIntoIt() {
        String code = PuzzleCode.write(FakeDevice.SMALL.puzzle());
        device.open(Origin.PLAIN);
        device.library().document("crossed-out", 1).write(code + " 1:12 0:344 x");
        LiveBoard.open(device.library(), Stocked.numbered(1), Origin.PLAIN).toggleCrossing(new Crossing(2, List.of(5)));
        liveBoard = device.open(Origin.PLAIN);
        liveBoard.toggleCrossing(new Crossing(1, List.of(1, 2)));

        liveBoard = device.open(Origin.PLAIN);
        assertThat(List.of(
                        new Crossing(1, List.of(1, 2)), new Crossing(0, List.of(3, 4, 4)), new Crossing(2, List.of(5))))
                .map(liveBoard.board()::isCrossedOut)
                .containsExactly(false, true, false);
        assertThat(liveBoard.canUndo()).isFalse();
        assertThat(device.storage.keys("document:crossed-out")).isEmpty();
    }
}
