package brassatlas.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.game.Board;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BoardDrawingTest {
    @ParameterizedTest
    @EnumSource(Values.class)
    void aLongLabelAndEveryNoteFitTheirCellAtEverySize(Values values) {
        for (int size = 3; size <= Puzzle.LARGEST_SIZE; size++) {
            Figure.Shape cage = new Figure.Shape(List.of(0, size), "39916800×");
            BoardLayout layout = new BoardLayout(new Figure(size, List.of(cage), List.of()), values);
            List<Rectangle2D> texts = boxes(new BoardView(layout, Grid.empty(size)).notes(0, Digits.upTo(size)));

            assertThat(texts).hasSize(size + 1);
            for (Rectangle2D text : texts) {
                assertThat(new Rectangle2D.Double(3, 3, 94, 94).contains(text))
                        .as("%s at size %d", text, size)
                        .isTrue();
                assertThat(texts).filteredOn(text::intersects).containsExactly(text);
            }
        }
    }

    @Test
    void noSealCoversANoteAtAnySize() {
        for (int size = 3; size <= Puzzle.LARGEST_SIZE; size++) {
            for (List<Figure.Shape> cages :
                    List.of(List.<Figure.Shape>of(), List.of(new Figure.Shape(List.of(0), "")))) {
                BoardLayout layout =
                        new BoardLayout(new Figure(size, cages, List.of(new Figure.Shape(List.of(0), ""))));
                int radius = layout.sealRadius();
                for (Rectangle2D text : boxes(new BoardView(layout, Grid.empty(size)).notes(0, Digits.upTo(size)))) {
                    for (int corner = 0; corner < 4; corner++) {
                        int x = corner % 2 * 100 - radius;
                        int y = corner / 2 * 100 - radius;
                        assertThat(new Ellipse2D.Double(x, y, 2 * radius, 2 * radius).intersects(text))
                                .as("%s at size %d is under a seal", text, size)
                                .isFalse();
                    }
                }
            }
        }
    }

    @Test
    void oneLineRunsRoundASelectionAndTurnsItsInnerCorner() {
        String outline =
                new Pen().outline(4, List.of(0, 1, 4), 5).path(Ink.SELECTION, 1).data();

        assertThat(outline.substring(1).split("M"))
                .containsExactlyInAnyOrder(
                        "5 5L100 5",
                        "100 5L195 5",
                        "195 5L195 95",
                        "195 95L95 95",
                        "95 95L95 195",
                        "95 195L5 195",
                        "5 195L5 100",
                        "5 100L5 5");
    }

    @Test
    void anExplanationLeavesThePlayersOtherNotesInSight() {
        BoardView view =
                blank().notes(0, Digits.of(1) | Digits.of(2)).candidates(0, Digits.of(2), Digits.of(3), Digits.of(4));

        assertThat(texts(view).stream().map(Graphic.Text::ink))
                .containsExactly(Ink.DIMMED_NOTE, Ink.KEPT_NOTE, Ink.STRUCK_NOTE, Ink.FAINT_NOTE);
    }

    @Test
    void coloursBadgesAndTentativeEntriesDifferByShape() {
        assertThat(IntStream.rangeClosed(1, Board.COLOURS)
                        .mapToObj(colour -> ((Graphic.Group) CellDrawing.colour(colour)).graphics()))
                .doesNotHaveDuplicates();
        assertThat(IntStream.range(0, 3).mapToObj(colour -> PartDrawing.badge(colour, "10", 20)))
                .doesNotHaveDuplicates();
        BoardView view = blank().entries(Grid.empty(4).with(0, 1).with(5, 1)).tone(5, Tone.TENTATIVE);
        assertThat(CellDrawing.of(view.layout(), view.cell(5)))
                .isNotEqualTo(CellDrawing.of(view.layout(), view.cell(0)));
    }

    private static BoardView blank() {
        return new BoardView(new BoardLayout(new Figure(4, List.of(), List.of())), Grid.empty(4));
    }

    /** The ink of the labels, and of the first cell's notes. */
    private static List<Rectangle2D> boxes(BoardView view) {
        List<Rectangle2D> boxes = new ArrayList<>();
        for (Graphic.Text text : texts(view)) {
            double width = BoardLayout.width(text.text(), text.size());
            double height = text.size() * Graphic.Text.DIGIT_HEIGHT / 100.0;
            double left = text.ink() == Ink.LABEL ? text.x() : text.x() - width / 2;
            boxes.add(new Rectangle2D.Double(left, text.y() - height, width, height));
        }
        return boxes;
    }

    private static List<Graphic.Text> texts(BoardView view) {
        List<Graphic> graphics = new ArrayList<>(CellDrawing.of(view.layout(), view.cell(0)));
        graphics.addAll(((Graphic.Group) BoardDrawing.clues(view)).graphics());
        return graphics.stream()
                .filter(Graphic.Text.class::isInstance)
                .map(Graphic.Text.class::cast)
                .toList();
    }
}
