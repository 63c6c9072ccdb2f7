package brassatlas.web.board;

import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;

import brassatlas.drawing.BoardDrawing;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Graphic;
import brassatlas.drawing.PartDrawing;
import brassatlas.input.Point;
import brassatlas.web.dom.Node;
import java.util.List;

/** What lies over the cells of a grid. */
public final class BoardOverlay {
    private static final int CELL = BoardLayout.CELL;

    private BoardOverlay() {}

    static Node outlines(BoardView view) {
        return cached(view.outlineLooks(), () -> sheet(view.size(), "overlay", List.of(BoardDrawing.outlines(view))));
    }

    /** A sheet of their own, which no move needs painting again. */
    static Node clues(BoardView view) {
        return sheet(view.size(), "overlay", List.of())
                .add(
                        cached(view.clueLooks(), () -> GraphicNodes.of(BoardDrawing.clues(view))),
                        GraphicNodes.of(PartDrawing.badges(view)));
    }

    /** The ink of a stroke under way, to add to a board's node. */
    public static Node ink(int size, List<Point> trail) {
        if (trail.size() < 2) {
            return nothing();
        }
        StringBuilder points = new StringBuilder();
        for (Point point : trail) {
            points.append((int) (point.x() * CELL))
                    .append(',')
                    .append((int) (point.y() * CELL))
                    .append(' ');
        }
        return sheet(size, "overlay ink", List.of()).add(element("polyline", "").attr("points", points.toString()));
    }

    static Node sheet(int size, String classes, List<Graphic> graphics) {
        return GraphicNodes.sheet(classes, "0 0 " + size * CELL + " " + size * CELL, graphics);
    }
}
