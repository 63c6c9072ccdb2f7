package brassatlas.app.learn;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.FakeHost;
import brassatlas.drawing.Tone;
import brassatlas.game.Board;
import brassatlas.puzzle.DigitTexts;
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
        assertThat(demonstration.step()).isEqualTo(DemoStep.GOAL);
        assertThat(demonstration.demo().moment()).isEmpty();
    }

    @Test
    void itPlaysToTheAnswerAndStopsAndThenPlaysFromTheStart() {
        demonstration.play();
        runTimers();
        assertThat(demonstration.demo().board().isSolved()).isTrue();
        assertThat(demonstration.isPlaying()).isFalse();
        demonstration.play();
        assertThat(demonstration.demo().board()).isEqualTo(Board.empty(TeachingPuzzles.MATHRAX));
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
    void eachStepEntersWhatItsCaptionSays(DemoStep step, String digits) {
        stepTo(step);
        assertThat(demonstration.demo().board().digits()).hasToString(digits);
    }

    @ParameterizedTest
    @CsvSource({"INSPECT_SUM, 0", "INSPECT_EVEN, 1", "INSPECT_DIFFERENCE, 10"})
    void eachInspectionPicksTheSealOfItsCaption(DemoStep step, int seal) {
        stepTo(step);
        assertThat(demonstration.demo().view().isSealPicked(seal)).isTrue();
    }

    @Test
    void theSlipIsMarkedAndTheNotesAreWritten() {
        stepTo(DemoStep.SLIP);
        assertThat(demonstration.demo().view().cell(4).tones()).contains(Tone.CLASH);
        assertThat(demonstration.demo().view().isSealBroken(0)).isTrue();
        stepTo(DemoStep.NOTES);
        assertThat(List.of(13, 14))
                .extracting(cell -> DigitTexts.of(demonstration.demo().board().notes(cell)))
                .containsOnly("13");
    }

    @Test
    void pauseHoldsAStrokeAsAPreviewAndPlayCarriesItOn() {
        demonstration.play();
        while (demonstration.demo().trail().size() < 3) {
            host.runTimers();
        }
        demonstration.pause();
        runTimers();
        assertThat(demonstration.demo().view().cell(1).tones()).contains(Tone.PREVIEW);
        assertThat(demonstration.demo().board().digit(1)).isZero();
        demonstration.play();
        runTimers();
        assertThat(demonstration.demo().board().isSolved()).isTrue();
    }

    @Test
    void hurriedStepsSkipNoMoveAndSteppingBackTakesMovesAway() {
        for (int i = 0; i < 20; i++) {
            demonstration.turn(1);
        }
        runTimers();
        assertThat(demonstration.demo().board().isSolved()).isTrue();
        demonstration.turn(-1);
        runTimers();
        assertThat(demonstration.step()).isEqualTo(DemoStep.ONES);
        assertThat(demonstration.demo().board().digit(11)).isZero();
    }

    private void stepTo(DemoStep step) {
        while (demonstration.step() != step) {
            demonstration.turn(1);
        }
        runTimers();
    }

    /** Far more rounds than the whole demonstration has moments. */
    private void runTimers() {
        for (int i = 0; i < 1000; i++) {
            host.runTimers();
        }
    }
}
