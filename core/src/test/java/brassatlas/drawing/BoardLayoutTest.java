package brassatlas.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.SamplePuzzles;
import brassatlas.text.PuzzleWords;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardLayoutTest {
    /** The height of a digit as a share of the font size. */
    private static final double DIGIT_HEIGHT = 0.76;

    private static final int LABEL_TOP = 9;

    @Test
    void wallsRunBetweenCagesAndRoundGivens() {
        List<BoardLayout.Wall> walls = new BoardLayout(Figure.of(SamplePuzzles.CAGES, PuzzleWords::label)).walls();

        assertThat(walls).hasSize(24 - 4).contains(new BoardLayout.Wall(2, 0, 2, 1), new BoardLayout.Wall(0, 3, 1, 3));
        assertThat(walls).doesNotContain(new BoardLayout.Wall(1, 0, 1, 1));
        assertThat(new BoardLayout(Figure.of(SamplePuzzles.SEALS, PuzzleWords::label)).walls())
                .isEmpty();
    }

    @Test
    void aLongLabelRunsOnIntoItsCageBeforeItShrinks() {
        Figure.Shape across = new Figure.Shape(List.of(0, 1), "15120×");
        Figure.Shape down = new Figure.Shape(List.of(2, 11), "15120×");
        BoardLayout layout = new BoardLayout(new Figure(9, List.of(across, down), List.of()));

        assertThat(layout.label(0).orElseThrow().fontSize()).isEqualTo(26);
        assertThat(layout.label(2).orElseThrow().fontSize()).isBetween(20, 25);
        assertThat(layout.label(1)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 8, 9})
    void labelNotesAndFourSealsNeverCoverEachOther(int size) {
        int cell = size + 1;
        List<Figure.Shape> cage = List.of(new Figure.Shape(List.of(cell, cell + size), "3024×"));
        List<Figure.Shape> seals = new ArrayList<>();
        for (int northWest : List.of(0, 1, size, size + 1)) {
            seals.add(new Figure.Shape(List.of(northWest), "24×"));
        }

        assertNothingCovered(new BoardLayout(new Figure(size, cage, List.of())), cell);
        assertNothingCovered(new BoardLayout(new Figure(size, List.of(), seals)), cell);
        assertNothingCovered(new BoardLayout(new Figure(size, cage, seals)), cell);
    }

    private static void assertNothingCovered(BoardLayout layout, int cell) {
        List<Rectangle2D> texts = new ArrayList<>();
        BoardLayout.NoteGrid notes = layout.notes();
        for (int digit = 1; digit <= layout.size(); digit++) {
            double width = width("8", notes.fontSize());
            double height = DIGIT_HEIGHT * notes.fontSize();
            int x = notes.left() + (digit - 1) % notes.columns() * notes.columnStep();
            int y = notes.top() + (digit - 1) / notes.columns() * notes.rowStep();
            texts.add(new Rectangle2D.Double(x - width / 2, y - height / 2, width, height));
        }
        layout.label(cell)
                .ifPresent(label -> texts.add(new Rectangle2D.Double(
                        label.left(),
                        LABEL_TOP,
                        width(label.text(), label.fontSize()),
                        DIGIT_HEIGHT * label.fontSize())));
        int radius = layout.hasSeals() ? layout.sealRadius() : 0;
        for (Rectangle2D text : texts) {
            assertThat(new Rectangle2D.Double(3, 3, 94, 94).contains(text))
                    .as("%s is inside the walls", text)
                    .isTrue();
            assertThat(texts).filteredOn(text::intersects).containsExactly(text);
            for (int corner = 0; corner < 4; corner++) {
                int x = corner % 2 * 100;
                int y = corner / 2 * 100;
                Ellipse2D seal = new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
                assertThat(seal.intersects(text)).as("%s is under a seal", text).isFalse();
            }
        }
    }

    private static double width(String text, int fontSize) {
        return text.length() * fontSize * BoardLayout.CHARACTER_WIDTH / 100.0;
    }
}
