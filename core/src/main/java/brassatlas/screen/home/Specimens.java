package brassatlas.screen.home;

import brassatlas.layout.BoardLayout;
import brassatlas.layout.Figure;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.screen.board.BoardView;
import java.util.ArrayList;
import java.util.List;

/** @deprecated A small board of each game, without labels. Home draws icons/games.svg. */
@Deprecated
public final class Specimens {
    private static final List<Figure.Shape> CAGES = shapes(List.of(
            List.of(0, 1), List.of(2, 6, 7), List.of(4, 8), List.of(5, 9, 10), List.of(11, 15), List.of(13, 14)));

    private Specimens() {}

    public static BoardView of(Game game) {
        List<Figure.Shape> seals = shapes(List.of(List.of(0), List.of(6), List.of(9)));
        Figure figure =
                new Figure(4, game == Game.MATHRAX ? List.of() : CAGES, game == Game.CALCUDOKU ? List.of() : seals);
        return new BoardView(new BoardLayout(figure), Grid.empty(4).with(3, 3).with(12, 1));
    }

    private static List<Figure.Shape> shapes(List<List<Integer>> cells) {
        List<Figure.Shape> shapes = new ArrayList<>();
        for (List<Integer> shape : cells) {
            shapes.add(new Figure.Shape(shape, ""));
        }
        return shapes;
    }
}
