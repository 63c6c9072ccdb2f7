package brassatlas.app.learn;

import brassatlas.drawing.BoardView;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Grid;
import brassatlas.text.HelpWords;
import java.util.Arrays;
import java.util.List;

/**
 * A teaching picture.
 *
 * @param marks the candidates of the cells that it reasons about
 */
public record Diagram(BoardView view, List<Hint.Mark> marks) {
    public static Diagram of(BoardView view) {
        return new Diagram(view, List.of());
    }

    public String spoken() {
        int[] digits = new int[view.size() * view.size()];
        Arrays.setAll(digits, cell -> view.cell(cell).digit());
        return HelpWords.picture(Grid.of(view.size(), digits), marks);
    }
}
