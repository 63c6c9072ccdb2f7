package brassatlas.app.learn;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Course;
import brassatlas.app.Next;
import brassatlas.app.Stop;
import brassatlas.app.TestServices;
import brassatlas.app.learn.GuidedBoard.Act;
import brassatlas.app.learn.GuidedBoard.Move;
import brassatlas.drawing.Tone;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.text.LessonWords;
import brassatlas.text.RuleLessonWords;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LessonTest {
    private static final Next.Step LINES =
            new Next.Lesson(Stop.path(Game.CALCUDOKU).get(0));
    private static final Stop EVEN_AND_ODD = Stop.path(Game.MATHRAX).get(4);
    private static final Next.Step LAST_DIGIT = new Next.Lesson(Stop.of(Game.MATHRAX, Technique.ONLY_CANDIDATE));

    private final TestServices page = new TestServices();
    private final Course course = new Course(page.services.library());

    @ParameterizedTest
    @MethodSource("stops")
    void everyMoveOfALessonIsForcedByWhatItsBoardShows(Stop stop) {
        GuidedBoard guide = GuidedBoard.lesson(stop);

        assertForced(guide);
        assertThat(guide.moves()).doesNotHaveDuplicates();
        stop.technique()
                .ifPresentOrElse(
                        technique -> assertThat(LessonWords.steps(technique, stop.game()))
                                .hasSameSizeAs(guide.steps()),
                        () -> assertThat(guide.moves()).hasSize(guide.givens().count(0)));
    }

    @ParameterizedTest
    @MethodSource("stops")
    void aLessonIsPlayedFromItsFirstWordsWithoutTheEngine(Stop stop) {
        Lesson lesson = new Lesson(page.services, new Next.Lesson(stop));
        for (GuidedBoard.Step step : GuidedBoard.lesson(stop).steps()) {
            assertThat(course.hasHadLesson(stop)).isFalse();
            assertThat(lesson.reason()).isEqualTo(step.reason().get()).hasSizeLessThan(135);
            step.moves()
                    .subList(0, step.act() == Act.FIND ? 1 : step.moves().size())
                    .forEach(move -> make(lesson, move));
        }

        assertThat(lesson.isOver()).isTrue();
        assertThat(page.engine.pendingCount()).isZero();
        assertThat(new Course(page.reloaded().services.library()).hasHadLesson(stop))
                .isTrue();
        assertThat(lesson.solved()).isZero();
    }

    @ParameterizedTest
    @MethodSource("drilledRules")
    void aRulesDrillsEachHaveOneAnswerAndVary(Stop stop) {
        Set<Grid> dealt = new HashSet<>();
        for (int seed = 0; seed < 30; seed++) {
            GuidedBoard drill = RuleDrills.deal(stop, seed);
            assertForced(drill);
            dealt.add(drill.givens());
        }
        assertThat(dealt).hasSizeGreaterThan(20);
    }

    @Test
    void threeDrillsOfARuleAtTheFirstTryLeadToItsBoards() {
        Lesson drills = new Lesson(page.services, new Next.Drills(EVEN_AND_ODD));
        for (int seed = 0; seed < 4; seed++) {
            assertThat(drills.onwards()).isEmpty();
            Move move = RuleDrills.deal(EVEN_AND_ODD, seed).moves().get(0);
            if (seed == 1) {
                make(drills, new Move(Act.ENTER, move.cell(), move.digit() % 4 + 1));
            }
            make(drills, move);
            assertThat(drills.isJustLearnt()).isEqualTo(seed == 3);
            assertThat(drills.isUncounted()).isEqualTo(seed == 1);
            drills.next();
        }

        assertThat(drills.onwards()).contains(EVEN_AND_ODD.steps().get(2));
    }

    @Test
    void tappingADrillsCellBeforeChoosingADigitIsNoMiss() {
        Stop lines = Stop.path(Game.MATHRAX).get(0);
        Lesson drill = new Lesson(page.services, new Next.Drills(lines));
        drill.run(Command.Tool.APPLY_BRUSH);
        assertThat(drill.correction() + " " + drill.instruction())
                .isEqualTo("Not yet. Choose its digit below, then tap the marked cell.");

        drill.run(new Command.Digit(RuleDrills.deal(lines, 0).moves().get(0).digit(), Command.Source.PAD));
        assertThat(drill.correction()).isEmpty();
        drill.run(Command.Tool.APPLY_BRUSH);

        assertThat(drill.solved()).isOne();
    }

    @Test
    void aReloadDoesNotBringBackADrillWhoseAnswerWasNamed() {
        Next.Step drills = new Next.Drills(LINES.stop());
        Move first = RuleDrills.deal(LINES.stop(), 0).moves().get(0);
        make(new Lesson(page.services, drills), new Move(Act.ENTER, first.cell(), first.digit() % 4 + 1));

        Lesson reloaded = new Lesson(page.reloaded().services, drills);

        assertThat(reloaded.bare().givens())
                .isEqualTo(RuleDrills.deal(LINES.stop(), 1).givens());
    }

    @Test
    void aRulesBoardCanBeFilledInAnyOrder() {
        Lesson lesson = new Lesson(page.services, LINES);
        List<Move> moves = GuidedBoard.lesson(LINES.stop()).moves();
        Collections.reverse(moves);
        moves.forEach(move -> make(lesson, move));

        assertThat(lesson.isOver()).isTrue();
    }

    @Test
    void aWrongDigitIsTurnedAwayAndTheRightOneIsNamed() {
        Lesson lesson = new Lesson(page.services, LINES);
        make(lesson, new Move(Act.ENTER, 2, 3));
        lesson.focus(6);
        assertThat(lesson.askedDigit()).isZero();

        lesson.run(new Command.Digit(1, Command.Source.PAD));

        assertThat(lesson.view().cell(6).digit()).isZero();
        assertThat(lesson.correction() + " " + lesson.instruction()).isEqualTo("1 does not go there. Tap 3 below.");
    }

    @Test
    void aScreenReaderHearsWhereTheMarkIsAndHowEachMoveWent() {
        Lesson lesson = new Lesson(page.services, LINES);
        lesson.focus(1);
        lesson.focus(2);
        for (int digit : List.of(1, 1, 3)) {
            lesson.run(new Command.Digit(digit, Command.Source.KEY));
        }

        String miss = "1 does not go there. Marked: row 1, column 3. Tap 3 below.";
        assertThat(page.host.announced)
                .containsExactly(
                        RuleLessonWords.lines(3) + " Marked: row 1, column 3. Tap the marked cell.",
                        "Tap 3 below.",
                        miss,
                        miss,
                        "That is right. This column lacks just one digit. Marked: row 3, column 1. Tap the marked cell.");
        List<Move> moves = GuidedBoard.lesson(LINES.stop()).moves();
        moves.subList(1, moves.size()).forEach(move -> make(lesson, move));
        assertThat(page.host.announced).endsWith("Solved!");
    }

    @Test
    void theCellToFindIsMarkedOnlyAfterAMiss() {
        Lesson lesson = new Lesson(page.services, LAST_DIGIT);
        assertThat(lesson.view().cellsIn(Tone.TARGET)).isEmpty();

        make(lesson, new Move(Act.FIND, 6, 0));

        assertThat(lesson.correction() + " " + lesson.instruction()).isEqualTo("Not that one. Tap the marked cell.");
        assertThat(lesson.view().cellsIn(Tone.TARGET)).containsExactly(5);
    }

    @Test
    void aReloadKeepsThePlaceAndAFreshVisitStartsAgain() {
        Lesson lesson = new Lesson(page.services, LAST_DIGIT);
        GuidedBoard.lesson(LAST_DIGIT.stop()).moves().subList(0, 2).forEach(move -> make(lesson, move));

        Lesson reloaded = new Lesson(page.reloadedInPlace().services, LAST_DIGIT);

        assertThat(Digits.list(reloaded.view().cell(5).notes())).containsExactly(2, 3, 4);
        assertThat(reloaded.reason()).isEqualTo(lesson.reason());
        assertThat(new Lesson(page.reloaded().services, LAST_DIGIT).stepsDone()).isZero();
    }

    @Test
    void aCorrectionGoesOnceTheRightBrushIsChosen() {
        Lesson lesson = new Lesson(page.services, new Next.Lesson(EVEN_AND_ODD));
        lesson.focus(0);
        lesson.run(Command.Tool.APPLY_BRUSH);
        assertThat(lesson.correction() + " " + lesson.instruction()).isEqualTo("1 does not go there. Tap 2 below.");

        lesson.run(new Command.Digit(2, Command.Source.PAD));

        assertThat(lesson.correction() + lesson.instruction()).isEqualTo("Tap the marked cell.");
    }

    @Test
    void aControllerPlaysItAndSkipLeadsToTheDrills() {
        Lesson lesson = new Lesson(page.services, new Next.Lesson(EVEN_AND_ODD));
        lesson.controller(ControllerButton.LEFT, true);
        lesson.controller(ControllerButton.X, true);
        lesson.controller(ControllerButton.A, true);
        assertThat(lesson.stepsDone()).isOne();
        assertThat(lesson.controller(ControllerButton.UP, true))
                .as("on to Skip")
                .isFalse();

        lesson.goOn();

        assertThat(page.host.visited).containsExactly(new Next.Drills(EVEN_AND_ODD).route());
        assertThat(course.hasHadLesson(EVEN_AND_ODD)).isTrue();
    }

    static Stream<Stop> stops() {
        return Stream.of(Game.values()).flatMap(game -> Stop.path(game).stream());
    }

    static Stream<Stop> drilledRules() {
        return stops().filter(stop -> stop.isRule() && stop.game() != Game.SEALED);
    }

    private static void make(Lesson lesson, Move move) {
        lesson.focus(move.cell());
        lesson.run(
                move.act() == Act.FIND
                        ? Command.Tool.APPLY_BRUSH
                        : new Command.Digit(move.digit(), Command.Source.KEY));
    }

    /** The board has an answer within its candidates, and none that goes against a move. */
    private static void assertForced(GuidedBoard guide) {
        assertThat(hasAnswer(guide, guide.givens())).isTrue();
        for (Move move : guide.moves()) {
            for (int digit = 1; digit <= guide.givens().size(); digit++) {
                boolean ruledOut = digit == move.digit() ? move.act() == Act.CROSS_OUT : move.act() == Act.ENTER;
                if (ruledOut) {
                    assertThat(hasAnswer(guide, guide.givens().with(move.cell(), digit)))
                            .as("%d against %s", digit, move)
                            .isFalse();
                }
            }
        }
    }

    /** A plain search, which fills the cells that have candidates or clues first. */
    private static boolean hasAnswer(GuidedBoard guide, Grid grid) {
        int next = -1;
        int nextWeight = -1;
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            int digit = grid.digit(cell);
            int notes = guide.notes().get(cell);
            int weight = (notes == Digits.NONE ? 0 : 2) + (guide.cluesAt(cell).isEmpty() ? 0 : 1);
            if (digit == 0 && weight > nextWeight) {
                next = cell;
                nextWeight = weight;
            }
            for (int other = 0; other < cell && digit != 0; other++) {
                if (grid.digit(other) == digit && Line.shared(grid.size(), cell, other)) {
                    return false;
                }
            }
            if (digit != 0 && notes != Digits.NONE && !Digits.contains(notes, digit)) {
                return false;
            }
        }
        for (Clue clue : guide.clues()) {
            int[] digits = grid.digitsAt(clue.cells());
            if (IntStream.of(digits).allMatch(digit -> digit != 0) && !clue.holds(digits)) {
                return false;
            }
        }
        int cell = next;
        return cell < 0
                || IntStream.rangeClosed(1, grid.size()).anyMatch(digit -> hasAnswer(guide, grid.with(cell, digit)));
    }
}
