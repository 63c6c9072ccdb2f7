package brassatlas.game;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.puzzle.Seal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClashesTest {
    @Test
    void marksBothCellsOfARepeatInARowOrColumn() {
        assertThat(clashes(SamplePuzzles.blank(3), "101020020").cells()).containsExactly(0, 2, 4, 7);
    }

    @Test
    void aWrongDigitThatBreaksNoRuleYetIsNotMarked() {
        assertThat(clashes(SamplePuzzles.CAGES, "2000000034124123")).isEqualTo(new Clashes(List.of(), List.of()));
    }

    @Test
    void aCageBreaksOnceItIsFull() {
        assertThat(clashes(SamplePuzzles.CAGES, "1300234034124123").clues())
                .containsExactly(SamplePuzzles.CAGES.cages().get(0));
    }

    @ParameterizedTest
    @CsvSource({
        "ADD, 4, 100000000, false", "ADD, 4, 100030000, false", "ADD, 4, 100020000, true", "ADD, 4, 010200000, true",
        "ODD, 0, 000000000, false", "ODD, 0, 100000000, false", "ODD, 0, 200000000, true", "ODD, 0, 000200000, true",
        "EVEN, 0, 000020000, false", "EVEN, 0, 010000000, true"
    })
    void aSealBreaksAsSoonAsOneDiagonalDoes(Operation operation, int target, String digits, boolean broken) {
        Puzzle puzzle = new Puzzle(Grid.empty(3), List.of(), List.of(Seal.at(3, 0, operation, target)));

        assertThat(clashes(puzzle, digits).clues()).hasSize(broken ? 1 : 0);
    }

    @Test
    void aLineIsCompletedOnceAndOnlyWithoutRepeats() {
        assertThat(Clashes.linesCompleted(Grid.parse(3, "120001302"), Grid.parse(3, "123001302")))
                .containsExactly(Line.row(0), Line.column(2));
        assertThat(Clashes.linesCompleted(Grid.parse(3, "123200000"), Grid.parse(3, "123200200")))
                .isEmpty();
    }

    private static Clashes clashes(Puzzle puzzle, String digits) {
        Board board = Board.empty(puzzle);
        for (int cell = 0; cell < digits.length(); cell++) {
            board = board.after(Edits.enter(board, List.of(cell), digits.charAt(cell) - '0', false));
        }
        return Clashes.on(board);
    }
}
