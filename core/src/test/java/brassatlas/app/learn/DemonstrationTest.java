package brassatlas.app.learn;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.FakeHost;
import brassatlas.drawing.Tone;
import brassatlas.game.Board;
import brassatlas.puzzle.Digits;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DemonstrationTest {
    private final FakeHost host = new FakeHost();
    private final Demonstration demonstration = new Demonstration(host);

    @Test
    void nothingMovesUntilTheReaderAsks() {
        runTimers();
        assertThat(demonstration.act()).isEqualTo(DemoStep.GOAL);
        assertThat(demonstration.stage().cue()).isEmpty();
    }

    @Test
    void itPlaysToTheAnswerAndStopsAndThenPlaysFromTheStart() {
        demonstration.play();
        runTimers();
        assertThat(demonstration.stage().board().isSolved()).isTrue();
        assertThat(demonstration.isPlaying()).isFalse();
        demonstration.play();
        assertThat(demonstration.stage().board()).isEqualTo(Board.empty(TeachingPuzzles.MATHRAX));
        assertThat(demonstration.isPlaying()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "FIRST_ENTRY, 1003040000002004",
        "FIRST_STROKE, 1203042000002004",
        "SLIP, 1203242000002004",
        "UNDO, 1203342000002004",
        "LONG_STROKE, 1243342040002004",
        "THREES, 1243342040302304",
        "ONES, 1243342141302314"
    })
    void eachActEntersWhatItsCaptionSays(DemoStep act, String digits) {
        stepTo(act);
        assertThat(demonstration.stage().board().digits()).hasToString(digits);
    }

    @ParameterizedTest
    @CsvSource({"INSPECT_SUM, 0", "INSPECT_EVEN, 1", "INSPECT_DIFFERENCE, 10"})
    void eachInspectionPicksTheSealOfItsCaption(DemoStep act, int seal) {
        stepTo(act);
        assertThat(demonstration.stage().view().isSealPicked(seal)).isTrue();
    }

    @Test
    void theSlipIsMarkedAndTheNotesAreWritten() {
        stepTo(DemoStep.SLIP);
        assertThat(demonstration.stage().view().cell(4).tones()).contains(Tone.CLASH);
        assertThat(demonstration.stage().view().isSealBroken(0)).isTrue();
        stepTo(DemoStep.NOTES);
        assertThat(List.of(13, 14))
                .extracting(cell -> Digits.text(demonstration.stage().board().notes(cell)))
                .containsOnly("13");
    }

    @Test
    void pauseHoldsAStrokeAsAPreviewAndPlayCarriesItOn() {
        demonstration.play();
        while (demonstration.stage().trail().size() < 3) {
            host.runTimers();
        }
        demonstration.pause();
        runTimers();
        assertThat(demonstration.stage().view().cell(1).tones()).contains(Tone.PREVIEW);
        assertThat(demonstration.stage().board().digit(1)).isZero();
        demonstration.play();
        runTimers();
        assertThat(demonstration.stage().board().isSolved()).isTrue();
    }

    @Test
    void hurriedStepsSkipNoMoveAndSteppingBackTakesMovesAway() {
        for (int i = 0; i < 20; i++) {
            demonstration.step(1);
        }
        runTimers();
        assertThat(demonstration.stage().board().isSolved()).isTrue();
        demonstration.step(-1);
        runTimers();
        assertThat(demonstration.act()).isEqualTo(DemoStep.ONES);
        assertThat(demonstration.stage().board().digit(11)).isZero();
    }

    private void stepTo(DemoStep act) {
        while (demonstration.act() != act) {
            demonstration.step(1);
        }
        runTimers();
    }

    /** Far more rounds than the whole demonstration has cues. */
    private void runTimers() {
        for (int i = 0; i < 1000; i++) {
            host.runTimers();
        }
    }
}
