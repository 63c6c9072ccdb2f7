package brassatlas.text;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.notation.PuzzleCode;
import brassatlas.proof.Step;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.solve.Deduction;
import brassatlas.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@SuppressWarnings("deprecation") // The released way to word a step.
class StepWordsTest {
    @Test
    void aStepThatNoHintWouldTakeStillHasWords() {
        Puzzle puzzle = PuzzleCode.parse("1c6N2Qx4Up38OmcKg9jpwrhd2JmGQN0YFS").orElseThrow();
        Deduction deduction = new Solver().deduce(puzzle);
        int[] candidates = deduction.candidates();
        for (int round = 0; round < 18; round++) {
            Trail.extend(new ArrayList<>(), deduction.nextSteps(Level.MASTER), candidates);
        }
        List<Step> products = deduction.nextSteps(Level.MASTER);

        assertThat(products)
                .map(step -> StepWords.sentences(new StepScene(puzzle, puzzle.givens(), step, candidates)))
                .noneMatch(List::isEmpty)
                .anyMatch(sentences -> sentences.contains("That rules out 2 where struck."));
    }
}
