package brassatlas.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.DigitTexts;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.SamplePuzzles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditsTest {
    private Board board = Board.empty(SamplePuzzles.SEALS);

    @Test
    void givensArePassedOver() {
        assertThat(Edits.enter(board, List.of(7, 8, 9), 3, true).changes())
                .extracting(Move.Change::cell)
                .containsExactly(7, 9);
        assertThat(Edits.erase(board, List.of(8)).isEmpty()).isTrue();
        assertThat(Edits.toggleNote(board, List.of(8), 2).isEmpty()).isTrue();
        assertThatThrownBy(() -> board.after(Move.of(List.of(new Move.Change(8, 2, 0)))))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 5, 62, true",
        "24, 0, 0, true",
        "25, 1, 0, false",
        "-1, 1, 0, false",
        "0, 6, 0, false",
        "0, -1, 0, false",
        "0, 0, 64, false",
        "0, 0, 1, false"
    })
    void aBoardAllowsOnlyMovesThatFitIt(int cell, int digit, int notes, boolean allowed) {
        assertThat(board.allows(Move.of(List.of(new Move.Change(cell, digit, notes)))))
                .isEqualTo(allowed);
    }

    @Test
    void enteringTheSameDigitKeepsIt() {
        play(Edits.enter(board, List.of(0), 3, true));
        play(Edits.toggleNote(board, List.of(1), 3));

        assertThat(Edits.enter(board, List.of(0), 3, true).isEmpty()).isTrue();
    }

    @Test
    void cleanupTakesTheNoteFromTheRowAndColumnOnly() {
        play(Edits.toggleNote(board, List.of(1, 5, 6), 3));

        Board kept = board.after(Edits.enter(board, List.of(0), 3, false));
        play(Edits.enter(board, List.of(0), 3, true));

        assertThat(List.of(notes(1), notes(5), notes(6))).containsExactly("", "", "3");
        assertThat(kept.notes(1)).isEqualTo(Digits.of(3));
    }

    @Test
    void aDigitThatClashesTakesNoNotesWithIt() {
        play(Edits.toggleNote(board, List.of(1, 5, 6, 21), 1));

        play(Edits.enter(board, List.of(9), 1, true));
        assertThat(List.of(notes(5), notes(6))).as("beside the given 1").containsExactly("1", "1");

        play(Edits.enter(board, List.of(0, 2, 20), 1, true));
        assertThat(List.of(notes(1), notes(5), notes(21)))
                .as("a stroke that clashes with itself")
                .containsExactly("1", "1", "1");
    }

    @Test
    void eraseTakesTheEntryFirstAndThenTheNotes() {
        play(Edits.toggleNote(board, List.of(0), 2));
        play(Edits.enter(board, List.of(0), 4, true));
        assertThat(notes(0)).isEmpty();

        play(Edits.erase(board, List.of(0)));
        assertThat(board.digit(0)).isZero();
        assertThat(notes(0)).isEqualTo("2");

        play(Edits.erase(board, List.of(0)));
        assertThat(board).isEqualTo(Board.empty(SamplePuzzles.SEALS));
    }

    @Test
    void theFirstOpenCellDecidesWhetherAStrokeAddsOrRemovesNotes() {
        play(Edits.toggleNote(board, List.of(7), 2));
        play(Edits.toggleNote(board, List.of(6, 7), 2));
        assertThat(List.of(notes(6), notes(7))).containsExactly("2", "2");

        play(Edits.toggleNote(board, List.of(8, 7, 2), 2));
        assertThat(List.of(notes(6), notes(7), notes(2))).containsExactly("2", "", "");
    }

    @Test
    void fillNotesOffersWhatLinesAndCluesAllowAndKeepsThePlayersOwn() {
        play(Edits.toggleNote(board, List.of(0), 2));
        play(Edits.fillNotes(board));

        assertThat(List.of(notes(0), notes(1), notes(3), notes(9))).containsExactly("2", "12", "2345", "2345");
    }

    @Test
    void fillNotesWritesOnlyOneAndEightInAnEightDivideCage() {
        List<Cage> cages = new ArrayList<>(List.of(Cage.standard(Operation.DIVIDE, 8, List.of(0, 1))));
        cages.add(
                Cage.standard(Operation.ADD, 396, IntStream.range(2, 81).boxed().toList()));
        board = Board.empty(new Puzzle(Grid.empty(9), cages, List.of()));

        play(Edits.fillNotes(board));

        assertThat(List.of(notes(0), notes(1))).containsOnly("18");
        assertThat(notes(40)).as("a cage too large to work out").isEqualTo("123456789");
    }

    @Test
    void fillNotesPassesOverAClueThatAWrongEntryHasBroken() {
        play(Edits.enter(board, List.of(0), 5, true));
        play(Edits.fillNotes(board));

        assertThat(notes(1)).isEqualTo("1234");
    }

    @Test
    void singleNotesAreEnteredOnlyWhereEveryEmptyCellHasOne() {
        for (int cell = 0; cell < 25; cell++) {
            assertThat(Edits.hasOnlyLoneNotes(board)).isFalse();
            play(Edits.toggleNote(board, List.of(cell), SamplePuzzles.SEALS_ANSWER.digit(cell)));
        }
        assertThat(Edits.hasOnlyLoneNotes(board)).isTrue();
        play(Edits.enterLoneNotes(board, Edits.loneNotes(board), false));
        assertThat(Edits.hasOnlyLoneNotes(board)).isFalse();

        assertThat(board.isSolved()).isTrue();
    }

    @Test
    void boardsAreEqualOnlyWithTheSameEntriesAndNotes() {
        assertThat(board)
                .isEqualTo(Board.empty(SamplePuzzles.SEALS))
                .hasSameHashCodeAs(Board.empty(SamplePuzzles.SEALS))
                .isNotEqualTo(board.after(Edits.enter(board, List.of(0), 2, true)))
                .isNotEqualTo(board.after(Edits.toggleNote(board, List.of(0), 2)));
    }

    private void play(Move move) {
        board = board.after(move);
    }

    private String notes(int cell) {
        return DigitTexts.of(board.visibleNotes(cell));
    }
}
