package brassatlas.app.learn;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Course;
import brassatlas.app.Stop;
import brassatlas.app.TestServices;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.solver.Solver;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RuleLessonTest {
    private static final Stop LINES = Stop.path(Game.CALCUDOKU).get(0);
    private static final Stop EVEN_AND_ODD = Stop.path(Game.MATHRAX).get(4);

    private final TestServices page = new TestServices();

    @ParameterizedTest
    @MethodSource("rules")
    void eachBoardHasOneAnswerAndAStepForEveryEmptyCell(Stop stop) {
        GuidedBoard guide = GuidedBoard.of(stop);

        assertThat(((Verdict.Proved) new Solver().examine(guide.puzzle())).answer())
                .isEqualTo(guide.answer());
        assertThat(guide.steps())
                .map(GuidedBoard.Step::cell)
                .doesNotHaveDuplicates()
                .noneMatch(guide.puzzle()::isGiven)
                .hasSize(guide.puzzle().givens().count(0));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void itCanBeFilledInAnyOrderAndIsThenDone(Stop stop) {
        RuleLesson lesson = new RuleLesson(page.services, stop);
        for (int cell = lesson.board().puzzle().cellCount() - 1; cell >= 0; cell--) {
            assertThat(new Course(page.services.library()).hasHadLesson(stop)).isEqualTo(lesson.isSolved());
            lesson.focus(cell);
            lesson.run(new Command.Digit(GuidedBoard.of(stop).answer().digit(cell), Command.Source.KEY));
        }

        assertThat(lesson.board().isSolved()).isTrue();
        assertThat(new Course(page.reloaded().services.library()).hasHadLesson(stop))
                .isTrue();
    }

    @Test
    void aWrongDigitIsTurnedAwayAndTheRightOneIsNamed() {
        RuleLesson lesson = new RuleLesson(page.services, LINES);
        lesson.focus(2);
        lesson.run(new Command.Digit(3, Command.Source.PAD));
        lesson.focus(6);
        assertThat(lesson.askedDigit()).isZero();

        lesson.run(new Command.Digit(1, Command.Source.PAD));

        assertThat(lesson.board().digit(6)).isZero();
        assertThat(lesson.correction() + " " + lesson.instruction()).isEqualTo("1 does not go there. Tap 3 below.");
    }

    @Test
    void aReloadKeepsThePlaceAndAFreshVisitStartsAgain() {
        RuleLesson lesson = new RuleLesson(page.services, LINES);
        lesson.focus(2);
        lesson.run(new Command.Digit(3, Command.Source.PAD));
        lesson.focus(6);
        lesson.run(new Command.Digit(3, Command.Source.PAD));

        RuleLesson reloaded = new RuleLesson(page.reloadedInPlace().services, LINES);

        assertThat(reloaded.board().digits()).hasToString("213100321");
        assertThat(reloaded.reason()).isEqualTo(lesson.reason());
        assertThat(new RuleLesson(page.reloaded().services, LINES).stepsDone()).isZero();
    }

    @Test
    void aCorrectionGoesOnceTheRightBrushIsChosen() {
        RuleLesson lesson = new RuleLesson(page.services, EVEN_AND_ODD);
        lesson.focus(0);
        lesson.run(Command.Tool.APPLY_BRUSH);
        assertThat(lesson.correction() + " " + lesson.instruction()).isEqualTo("1 does not go there. Tap 2 below.");

        lesson.run(new Command.Digit(2, Command.Source.PAD));

        assertThat(lesson.correction() + lesson.instruction()).isEqualTo("Tap the marked cell.");
    }

    @Test
    void aControllerPlaysItAndSkipLeadsToTheStopsFirstBoard() {
        RuleLesson lesson = new RuleLesson(page.services, EVEN_AND_ODD);
        lesson.controller(ControllerButton.LEFT, true);
        lesson.controller(ControllerButton.X, true);
        lesson.controller(ControllerButton.A, true);
        assertThat(lesson.stepsDone()).isOne();
        assertThat(lesson.controller(ControllerButton.UP, true))
                .as("on to Skip")
                .isFalse();

        lesson.goOn();

        assertThat(page.host.visited)
                .containsExactly(EVEN_AND_ODD.steps().get(1).route());
        assertThat(new Course(page.services.library()).hasHadLesson(EVEN_AND_ODD))
                .isTrue();
    }

    static Stream<Stop> rules() {
        return Stream.of(Game.values())
                .flatMap(game -> Stop.path(game).stream())
                .filter(Stop::isRule);
    }
}
