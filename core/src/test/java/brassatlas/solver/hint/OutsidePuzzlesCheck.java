package brassatlas.solver.hint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.DealtPuzzles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Finishes a file of puzzle codes by Hint and Apply, with no, random and full notes. Name it with -Dhints.codes. */
class OutsidePuzzlesCheck {
    @Test
    void hintAndApplyFinishEveryPuzzle() throws IOException {
        List<String> codes = Files.readAllLines(Path.of(System.getProperty("hints.codes")));
        Hints hints = new Hints(DealtPuzzles.SOLVER);
        for (String code : codes) {
            Puzzle puzzle = PuzzleCode.parse(code).orElseThrow();
            Grid answer = DealtPuzzles.SOLVER.answers(puzzle).first();
            for (int[] notes : List.of(
                    new int[puzzle.cellCount()],
                    HintedGame.randomNotes(puzzle, code.hashCode()),
                    HintedGame.fullNotes(puzzle))) {
                HintedGame game = assertDoesNotThrow(() -> HintedGame.of(hints, puzzle, answer, notes), code);
                assertThat(game.digits()).as(code).isEqualTo(answer);
            }
        }
        assertThat(codes).isNotEmpty();
    }
}
