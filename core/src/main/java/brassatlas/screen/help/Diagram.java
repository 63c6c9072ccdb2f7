package brassatlas.screen.help;

import brassatlas.engine.Hint;
import brassatlas.screen.board.BoardView;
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
}
