package brassatlas.app.live;

import static brassatlas.app.live.Device.entry;
import static brassatlas.app.live.Device.notes;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Board;
import brassatlas.game.Crossing;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.puzzle.Digits;
import brassatlas.store.Stocked;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuppositionTest {
    private final Device device = new Device();
    private Sitting sitting = device.open(Origin.PLAIN);

    @Test
    void dropRestoresEntriesNotesAndColoursInOneStepEvenAfterAReload() {
        sitting.play(entry(0, 1));
        sitting.play(notes(1, Digits.upTo(3)));
        Board before = sitting.board();
        sitting.suppose();
        sitting.play(entry(1, 3));
        sitting.play(notes(2, Digits.of(4)));
        sitting.play(Move.colouring(List.of(2, 15), 2));
        Board supposed = sitting.board();

        sitting = device.open(Origin.PLAIN);
        assertThat(sitting.board()).isEqualTo(supposed);
        assertThat(List.of(0, 1, 2)).filteredOn(supposed::isTentative).containsExactly(1);
        sitting.drop();
        assertThat(sitting.board()).isEqualTo(before);
        sitting.undo();
        assertThat(sitting.board()).isEqualTo(supposed);

        sitting.keep();
        assertThat(sitting.board().digit(1)).isEqualTo(3);
        assertThat(sitting.board().isTentative(1)).isFalse();
        sitting.undo();
        sitting.restart();
        assertThat(sitting.board()).isEqualTo(Board.empty(Device.SMALL.puzzle()));
        sitting.undo();
        assertThat(sitting.board()).isEqualTo(supposed);
        assertThat(sitting.attempt().assisted()).isFalse();
    }

    @Test
    void aChallengeTellsNothingUntilKeepWhichCountsEachWrongEntry() {
        sitting.chooseChallenge(true);
        sitting.suppose();
        sitting.play(entry(0, 2));
        sitting.play(entry(1, 1));
        sitting.play(entry(2, 3));
        sitting.backToCorrect();
        assertThat(sitting.board().digits().toString()).startsWith("213");
        assertThat(sitting.judgedBoard().digits())
                .isEqualTo(Device.SMALL.puzzle().givens());
        assertThat(sitting.attempt().mistakes()).isZero();

        sitting.keep();
        sitting.undo();
        sitting.redo();
        assertThat(sitting.attempt().mistakes()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRightFullBoardFinishesByItselfExceptInAChallenge(boolean challenge) {
        sitting.chooseChallenge(challenge);
        sitting.suppose();
        device.finish(sitting);
        sitting = device.open(Origin.PLAIN);
        assertThat(sitting.state()).isEqualTo(challenge ? Sitting.State.PLAYING : Sitting.State.SOLVED);
        sitting.keep();
        assertThat(sitting.state()).isEqualTo(Sitting.State.SOLVED);
        assertThat(sitting.board().isSupposing()).isFalse();
    }

    @Test
    void crossingsStayWithTheirBoardAndTheReleasedDocumentMovesIntoIt() {
        String code = PuzzleCode.write(Device.SMALL.puzzle());
        device.library().document("crossed-out", 1).write(code + " 1:12 0:344 x");
        Sitting.open(device.library(), Stocked.numbered(1), Origin.PLAIN).toggleCrossing(new Crossing(2, List.of(5)));
        sitting = device.open(Origin.PLAIN);
        sitting.toggleCrossing(new Crossing(1, List.of(1, 2)));

        sitting = device.open(Origin.PLAIN);
        assertThat(List.of(
                        new Crossing(1, List.of(1, 2)), new Crossing(0, List.of(3, 4, 4)), new Crossing(2, List.of(5))))
                .map(sitting::isCrossedOut)
                .containsExactly(false, true, false);
        assertThat(sitting.canUndo()).isFalse();
        assertThat(device.storage.keys("document:crossed-out")).isEmpty();
    }
}
