package brassatlas.app.learn;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.drawing.Tone;
import brassatlas.format.Examples;
import brassatlas.proof.Technique;
import brassatlas.puzzle.DigitTexts;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagramsTest {
    private final Solver solver = new Solver();

    @Test
    void everyTeachingPuzzleHasExactlyTheAnswerThatIsShown() {
        assertThat(solver.answers(TeachingPuzzles.MATHRAX).found()).containsExactly(TeachingPuzzles.MATHRAX_ANSWER);
        assertThat(solver.answers(TeachingPuzzles.SEALED).found()).containsExactly(TeachingPuzzles.MATHRAX_ANSWER);
        assertThat(solver.answers(TeachingPuzzles.CALCUDOKU).found()).containsExactly(TeachingPuzzles.CALCUDOKU_ANSWER);
    }

    @Test
    void theSealedExampleNeedsBothItsCagesAndItsSeals() {
        Puzzle puzzle = TeachingPuzzles.SEALED;
        Puzzle cagesOnly = new Puzzle(puzzle.givens(), puzzle.cages(), List.of());
        assertThat(cagesOnly.isSolvedBy(Grid.parse(4, "1423324141322314"))).isTrue();
        assertThat(solver.answers(new Puzzle(puzzle.givens(), List.of(), puzzle.seals()))
                        .found())
                .hasSize(2);
    }

    /** Each mark is a cell, its kept candidates, and those struck out, as the diagram's sentence tells them. */
    @ParameterizedTest
    @CsvSource({
        "ONLY_CANDIDATE, 3:124/3 7:124/3 11:124/3 12:124/3 13:124/3 14:124/3",
        "ONLY_PLACE, 11:2/14",
        "ORIGINAL_COMBINATIONS, 6:34/12 7:34/12",
        "CURRENT_COMBINATIONS, 0:2/3 1:3/2 5:2/134",
        "LINE_ARRANGEMENTS, 0:23/14 1:23/14"
    })
    void theCheckerRemovesWhatEachRulesSentenceSays(Technique technique, String marks) {
        Diagram diagram = Diagrams.rule(technique);
        assertThat(text(diagram)).isEqualTo(marks);
        assertKeeps(diagram, TeachingPuzzles.CALCUDOKU_ANSWER);
    }

    @Test
    void theLessonSolvesTheLetteredExampleByCheckedSteps() {
        assertThat(TeachingPuzzles.LESSON).isEqualTo(Examples.read(Examples.LETTERED));
        Grid answer = solver.answers(TeachingPuzzles.LESSON).first();
        WorkedBoard lesson = new WorkedBoard();
        List<String> steps = new ArrayList<>();
        for (lesson.turn(1); lesson.page() != WorkedBoard.Page.SOLVED; lesson.turn(1)) {
            assertKeeps(lesson.diagram(), answer);
            steps.add(text(lesson.diagram()));
        }
        assertThat(steps)
                .containsExactly(
                        "0:12/34 1:12/34",
                        "1:2/1",
                        "0:1/2",
                        "4:23/14 5:23/14",
                        "4:2/3",
                        "5:3/2",
                        "6:14/23 7:14/23",
                        "6:4/1",
                        "7:1/4",
                        "2:3/124",
                        "3:4/123");
        assertThat(lesson.diagram().spoken()).contains("Row 1: 1, 2, 3, 4. Row 2: 2, 3, 4, 1.");
    }

    @Test
    void theLessonStopsAtBothEnds() {
        WorkedBoard lesson = new WorkedBoard();
        lesson.turn(-1);
        assertThat(lesson.page()).isEqualTo(WorkedBoard.Page.START);
        lesson.turn(99);
        assertThat(lesson.page()).isEqualTo(WorkedBoard.Page.SOLVED);
    }

    @Test
    void eachKindOfSealIsShownWithDigitsThatMeetItAndClashNowhere() {
        assertThat(Diagrams.SEALS)
                .extracting(example -> example.seal().operation())
                .hasSize(6)
                .doesNotHaveDuplicates();
        for (Diagrams.SealExample example : Diagrams.SEALS) {
            Puzzle board = new Puzzle(example.digits(), List.of(), List.of(example.seal()));
            assertThat(solver.answers(board).found()).isNotEmpty();
        }
    }

    @Test
    void aRepeatClashesOnlyWithinALine() {
        assertThat(Diagrams.repeat(2, 3, 2).view().cell(0).tones()).isEmpty();
        assertThat(Diagrams.repeat(2, 2, 3).view().cell(0).tones()).containsExactly(Tone.CLASH);
    }

    private static void assertKeeps(Diagram diagram, Grid answer) {
        for (int cell = 0; cell < answer.cellCount(); cell++) {
            assertThat(diagram.view().cell(cell).digit()).isIn(0, answer.digit(cell));
        }
        assertThat(diagram.marks()).allMatch(mark -> Digits.contains(mark.kept(), answer.digit(mark.cell())));
    }

    private static String text(Diagram diagram) {
        return diagram.marks().stream()
                .map(mark -> mark.cell() + ":" + DigitTexts.of(mark.kept()) + "/" + DigitTexts.of(mark.removed()))
                .collect(Collectors.joining(" "));
    }
}
