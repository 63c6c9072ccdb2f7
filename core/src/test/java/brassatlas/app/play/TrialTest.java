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

/** Suppositions and colours. */
class TrialTest {
    @Test
    void aCombinationCrossedOutUnderADroppedSuppositionIsNotedAgain() {
        Table table = new Table(Table.proved(
                PuzzleCode.parse("1c6B4cO49j4iy1WgAfaSAaAjKhNK4rEOBs").orElseThrow()));
        Clue seven = table.liveBoard.board().puzzle().cages().stream()
                .filter(cage -> cage.target() == 7 && cage.cells().size() == 3 && cage.firstCell() < 6)
                .findFirst()
                .orElseThrow();
        table.tap(seven.firstCell()).run(SUPPOSE).play.combinations().toggle(seven, List.of(1, 3, 3));
        table.run(DROP, Command.Tool.NOTE_THESE);
        assertThat(table.notes(seven.firstCell())).isNotEmpty();
        assertThat(table.liveBoard.board().lostNotes(table.liveBoard.proved().answer()))
                .isEmpty();

        table.play.combinations().toggle(seven, List.of(1, 3, 3));
        assertThat(table.play.combinations().rows(seven))
                .filteredOn(CombinationSheet.Row::crossedOut)
                .hasSize(1);
    }

    @Test
    void theEndOfASuppositionIsAnnouncedAsWhatItWas() {
        Table table = new Table(Table.CAGES);
        List<String> announced = table.page.host.announced;
        table.run(SUPPOSE, DROP, SUPPOSE, KEEP);
        assertThat(announced).containsExactly(TrialWords.BEGUN, TrialWords.DROPPED, TrialWords.BEGUN, TrialWords.KEPT);
        table.run(SUPPOSE).finish();
        assertThat(announced).last().asString().startsWith("Row 2, column 4: 1. Solved in");
    }

    @Test
    void inAChallengeNothingJudgesASuppositionUntilItIsKept() {
        Table table = new Table(Table.CAGES);
        table.liveBoard.chooseChallenge(true);
        table.run(SUPPOSE).finishWith(0, 2).run(CHECK, HINT).page.engine.replyToAll();

        assertThat(table.cellsWith(Tone.TENTATIVE)).hasSize(8);
        assertThat(table.cellsWith(Tone.WRONG)).isEmpty();
        assertThat(table.play.panels().current()).isNotEqualTo(Panel.Plain.FULL_BUT_WRONG);
        assertThat(table.page.host.toasts).containsExactly(TrialWords.SETTLE_FIRST, TrialWords.SETTLE_FIRST);
        assertThat(table.page.host.announced).last().isEqualTo("Row 2, column 4: 1.");

        assertThat(table.run(KEEP).cellsWith(Tone.WRONG)).containsExactly(0);
    }

    @Test
    void keepAndDropStayOnOfferWhateverThePanelSays() {
        Table table = new Table(Table.CAGES).run(SUPPOSE).finishWith(0, 2);

        assertThat(table.play.panels().current()).isEqualTo(Panel.Plain.FULL_BUT_WRONG);
        assertThat(table.play.panels().footer(Panel.Plain.FULL_BUT_WRONG).supposing())
                .isTrue();
        assertThat(table.run(DROP).digits()).startsWith("00000000");
        assertThat(table.page.host.announced).last().isEqualTo(TrialWords.DROPPED);
    }

    @Test
    void whileTheColoursAreOpenAStrokeSelectsAndAChartCanStillBeClaimed() {
        Table chart = new Table(Table.SEALS, new Origin.Chart(1));
        chart.run(COLOURS).drag(0, 2).run(new Command.Colour(3)).tap(1).run(NEXT_COLOUR, SUPPOSE, KEEP);

        assertThat(List.of(0, 1, 2, 3)).map(chart.liveBoard.board()::colour).containsExactly(3, 4, 3, 0);
        assertThat(chart.digits()).startsWith("000");
        assertThat(chart.liveBoard.standing()).isEqualTo(Standing.CAN_CLAIM);
        assertThat(chart.pad(2).tap(1).digits()).as("a brush closes them").startsWith("020");
    }
}
