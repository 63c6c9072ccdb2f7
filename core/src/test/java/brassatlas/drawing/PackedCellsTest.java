package brassatlas.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.game.Board;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class PackedCellsTest {
    private static final int SIZE = 12;
    private static final int CELL = 77;
    private static final BoardLayout LAYOUT = new BoardLayout(new Figure(SIZE, List.of(), List.of()));

    @Test
    void noFieldSpillsIntoAnotherOrIntoTheNextCell() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            int[] sets = random.ints(4).map(bits -> bits & Digits.upTo(SIZE)).toArray();
            int colour = random.nextInt(Board.COLOURS + 1);
            int part = random.nextInt(MarkedGroup.TARGET + 1);
            int heat = random.nextInt(4);
            Tone tone = List.of(Tone.values()).get(round % Tone.values().length);
            BoardView view = blank().notes(CELL, sets[0])
                    .candidates(CELL, sets[1], sets[2], sets[3])
                    .colour(CELL, colour)
                    .part(List.of(CELL), part, "")
                    .heat(CELL, heat)
                    .tone(CELL, tone)
                    .highlight(SIZE);

            int shown = sets[0] | sets[1] | sets[2] | sets[3];
            int stressed = shown & Digits.of(SIZE);
            assertThat(view.cell(CELL))
                    .isEqualTo(new CellView(
                            0,
                            false,
                            sets[0],
                            0,
                            shown,
                            sets[2],
                            stressed,
                            tone.bit(),
                            sets[1],
                            sets[3],
                            colour,
                            part,
                            heat));
            assertThat(view.cell(CELL + 1)).isEqualTo(blank().cell(0));
        }
    }

    @Test
    void everyKindOfChangeIsNoticedOnceAndOnlyInItsCell() {
        List<UnaryOperator<BoardView>> changes = List.of(
                view -> view.notes(CELL, Digits.of(SIZE)),
                view -> view.candidates(CELL, Digits.of(SIZE), 0, 0),
                view -> view.candidates(CELL, 0, Digits.of(SIZE), 0),
                view -> view.candidates(CELL, 0, 0, Digits.of(SIZE)),
                view -> view.tone(CELL, Tone.GHOST),
                view -> view.ghost(CELL, SIZE),
                view -> view.colour(CELL, 1),
                view -> view.part(List.of(CELL), 0, ""),
                view -> view.heat(CELL, 1));
        PackedCells shown = new PackedCells(SIZE * SIZE);
        BoardView view = blank();
        for (UnaryOperator<BoardView> change : changes) {
            view = change.apply(view);
            for (int cell = 0; cell < SIZE * SIZE; cell++) {
                assertThat(shown.update(cell, view)).isEqualTo(cell == CELL);
            }
            assertThat(shown.update(CELL, view)).isFalse();
        }
    }

    @Test
    void everyToneHasABitOfItsWord() {
        assertThat(Tone.values().length).isLessThanOrEqualTo(Integer.SIZE);
    }

    private static BoardView blank() {
        return new BoardView(LAYOUT, Grid.empty(SIZE));
    }
}
