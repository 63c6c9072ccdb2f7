package brassatlas.app.play;

import static brassatlas.input.Command.Tool.CHECK;
import static brassatlas.input.Command.Tool.COLOURS;
import static brassatlas.input.Command.Tool.DROP;
import static brassatlas.input.Command.Tool.HINT;
import static brassatlas.input.Command.Tool.KEEP;
import static brassatlas.input.Command.Tool.NEXT_COLOUR;
import static brassatlas.input.Command.Tool.SUPPOSE;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.drawing.Tone;
import brassatlas.format.PuzzleCode;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.input.Command;
import brassatlas.puzzle.Clue;
import brassatlas.text.TrialWords;
import java.util.List;
import org.junit.jupiter.api.Test;

class SuppositionsAndColoursTest {
    @Test
    void aCombinationCrossedOutUnderADroppedSuppositionIsNotedAgain() {
        TestScreen screen = new TestScreen(TestScreen.proved(
                PuzzleCode.parse("1c6B4cO49j4iy1WgAfaSAaAjKhNK4rEOBs").orElseThrow()));
        Clue seven = screen.liveBoard.board().puzzle().cages().stream()
                .filter(cage -> cage.target() == 7 && cage.cells().size() == 3 && cage.firstCell() < 6)
                .findFirst()
                .orElseThrow();
        screen.tap(seven.firstCell()).run(SUPPOSE).play.combinations().toggle(seven, List.of(1, 3, 3));
        screen.run(DROP, Command.Tool.NOTE_THESE);
        assertThat(screen.notes(seven.firstCell())).isNotEmpty();
        assertThat(screen.liveBoard.board().lostNotes(screen.liveBoard.proved().answer()))
                .isEmpty();

        screen.play.combinations().toggle(seven, List.of(1, 3, 3));
        assertThat(screen.play.combinations().rows(seven))
                .filteredOn(CombinationSheet.Row::crossedOut)
                .hasSize(1);
    }

    @Test
    void theEndOfASuppositionIsAnnouncedAsWhatItWas() {
        TestScreen screen = new TestScreen(TestScreen.CAGES);
        List<String> announced = screen.page.host.announced;
        screen.run(SUPPOSE, DROP, SUPPOSE, KEEP);
        assertThat(announced).containsExactly(TrialWords.BEGUN, TrialWords.DROPPED, TrialWords.BEGUN, TrialWords.KEPT);
        screen.run(SUPPOSE).finish();
        assertThat(announced).last().asString().startsWith("Row 2, column 4: 1. Solved in");
    }

    @Test
    void inAChallengeNothingJudgesASuppositionUntilItIsKept() {
        TestScreen screen = new TestScreen(TestScreen.CAGES);
        screen.liveBoard.chooseChallenge(true);
        screen.run(SUPPOSE).finishWith(0, 2).run(CHECK, HINT).page.engine.replyToAll();

        assertThat(screen.cellsWith(Tone.TENTATIVE)).hasSize(8);
        assertThat(screen.cellsWith(Tone.WRONG)).isEmpty();
        assertThat(screen.play.panels().current()).isNotEqualTo(Panel.Plain.FULL_BUT_WRONG);
        assertThat(screen.page.host.toasts).containsExactly(TrialWords.SETTLE_FIRST, TrialWords.SETTLE_FIRST);
        assertThat(screen.page.host.announced).last().isEqualTo("Row 2, column 4: 1.");

        assertThat(screen.run(KEEP).cellsWith(Tone.WRONG)).containsExactly(0);
    }

    @Test
    void keepAndDropStayOnOfferWhateverThePanelSays() {
        TestScreen screen = new TestScreen(TestScreen.CAGES).run(SUPPOSE).finishWith(0, 2);

        assertThat(screen.play.panels().current()).isEqualTo(Panel.Plain.FULL_BUT_WRONG);
        assertThat(screen.play.panels().footer(Panel.Plain.FULL_BUT_WRONG).supposing())
                .isTrue();
        assertThat(screen.run(DROP).digits()).startsWith("00000000");
        assertThat(screen.page.host.announced).last().isEqualTo(TrialWords.DROPPED);
    }

    @Test
    void whileTheColoursAreOpenAStrokeSelectsAndAChartCanStillBeClaimed() {
        TestScreen chart = new TestScreen(TestScreen.SEALS, new Origin.Chart(1));
        chart.run(COLOURS).drag(0, 2).run(new Command.Colour(3)).tap(1).run(NEXT_COLOUR, SUPPOSE, KEEP);

        assertThat(List.of(0, 1, 2, 3)).map(chart.liveBoard.board()::colour).containsExactly(3, 4, 3, 0);
        assertThat(chart.digits()).startsWith("000");
        assertThat(chart.liveBoard.standing()).isEqualTo(Standing.CAN_CLAIM);
        assertThat(chart.pad(2).tap(1).digits()).as("a brush closes them").startsWith("020");
    }
}
