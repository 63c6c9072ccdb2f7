package brassatlas.app.learn;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Route;
import brassatlas.app.TestServices;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FirstGameTest {
    private final TestServices page = new TestServices();

    @ParameterizedTest
    @EnumSource
    void eachBoardHasOneAnswerAndAStepForEveryEmptyCell(Game game) {
        GuidedBoard script = GuidedBoard.of(game);

        assertThat(script.puzzle().game()).isEqualTo(game);
        assertThat(((Verdict.Proved) new Solver().examine(script.puzzle())).answer())
                .isEqualTo(script.answer());
        assertThat(script.steps())
                .map(GuidedBoard.Step::cell)
                .doesNotHaveDuplicates()
                .noneMatch(script.puzzle()::isGiven)
                .hasSize(script.puzzle().givens().count(0));
    }

    @ParameterizedTest
    @EnumSource
    void itCanBeFilledInAnyOrderAndIsThenNoLongerDue(Game game) {
        FirstGame first = new FirstGame(page.services, game);
        for (int cell = first.board().puzzle().cellCount() - 1; cell >= 0; cell--) {
            assertThat(FirstGame.isDue(page.services.library(), game)).isEqualTo(!first.isSolved());
            first.focus(cell);
            first.run(new Command.Digit(GuidedBoard.of(game).answer().digit(cell), Command.Source.KEY));
        }

        assertThat(first.board().isSolved()).isTrue();
        assertThat(FirstGame.isDue(page.reloaded().services.library(), game)).isFalse();
    }

    @Test
    void aWrongDigitIsTurnedAwayAndTheRightOneIsNamed() {
        FirstGame first = new FirstGame(page.services, Game.CALCUDOKU);
        first.focus(2);
        first.run(new Command.Digit(3, Command.Source.PAD));
        first.focus(5);
        assertThat(first.askedDigit()).isZero();

        first.run(new Command.Digit(1, Command.Source.PAD));

        assertThat(first.board().digit(5)).isZero();
        assertThat(first.correction() + " " + first.instruction()).isEqualTo("1 does not go there. Tap 2 below.");
    }

    @Test
    void aReloadKeepsThePlaceAndAFreshVisitStartsAgain() {
        FirstGame first = new FirstGame(page.services, Game.CALCUDOKU);
        first.focus(2);
        first.run(new Command.Digit(3, Command.Source.PAD));
        first.focus(6);
        first.run(new Command.Digit(3, Command.Source.PAD));

        FirstGame reloaded = new FirstGame(page.reloadedInPlace().services, Game.CALCUDOKU);

        assertThat(reloaded.board().digits()).hasToString("213000301");
        assertThat(reloaded.reason()).isEqualTo(first.reason());
        assertThat(new FirstGame(page.reloaded().services, Game.CALCUDOKU).stepsDone())
                .isZero();
    }

    @Test
    void aCorrectionGoesOnceTheRightBrushIsChosen() {
        FirstGame first = new FirstGame(page.services, Game.MATHRAX);
        first.focus(0);
        first.run(Command.Tool.APPLY_BRUSH);
        assertThat(first.correction() + " " + first.instruction()).isEqualTo("1 does not go there. Tap 2 below.");

        first.run(new Command.Digit(2, Command.Source.PAD));

        assertThat(first.correction() + first.instruction()).isEqualTo("Tap the marked cell.");
    }

    @Test
    void aControllerPlaysItAndSkipLeadsToTheFirstChart() {
        FirstGame first = new FirstGame(page.services, Game.MATHRAX);
        first.controller(ControllerButton.LEFT, true);
        first.controller(ControllerButton.X, true);
        first.controller(ControllerButton.A, true);
        assertThat(first.stepsDone()).isOne();
        assertThat(first.controller(ControllerButton.UP, true)).as("on to Skip").isFalse();

        first.goOn();

        assertThat(page.host.visited).containsExactly(Route.chart(1));
        assertThat(FirstGame.isDue(page.services.library(), Game.MATHRAX)).isFalse();
    }
}
