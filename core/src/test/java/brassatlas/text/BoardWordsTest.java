package brassatlas.text;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardWordsTest {
    @Test
    void aCellsNameGivesItsPlaceContentsAndCluesWithTheirOtherCells() {
        BoardView view = BoardView.of(SamplePuzzles.SEALS).notes(0, Digits.of(1) | Digits.of(3));

        assertThat(BoardWords.cellPlace(5, 0) + view.cell(0).spoken(Values.ONE))
                .isEqualTo("Row 1, column 1: empty, notes 1 and 3.");
        assertThat(view.tone(8, Tone.CLASH).cell(8).spoken(Values.ONE)).isEqualTo("given 1. Clashes.");
        assertThat(BoardWords.cellClues(SamplePuzzles.SEALS, 1))
                .isEqualTo(
                        " Seal 4 plus, paired with row 2, column 1; other pair row 1, column 1 and row 2, column 2.");
        assertThat(BoardWords.cellClues(SamplePuzzles.CAGES, 7)).isEqualTo(" Cage 4 divide, with row 2, column 3.");
    }

    @ParameterizedTest
    @CsvSource({
        "ADD, 9, 4, 0, 4 + ? = 9",
        "SUBTRACT, 3, 1, 4, 4 − 1 = 3",
        "DIVIDE, 2, 0, 4, 4 and ? make 2÷",
        "MULTIPLY, 6, 2, 4, 2 × 4 is not 6",
        "EVEN, 0, 0, 2, ? and 2"
    })
    void aSealsPairIsExplainedWithItsOwnNumbers(Operation operation, int target, int a, int b, String words) {
        assertThat(ClueWords.pair(Seal.at(6, 0, operation, target), a, b)).isEqualTo(words);
    }
}
