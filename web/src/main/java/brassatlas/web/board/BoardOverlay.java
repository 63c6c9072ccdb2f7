package brassatlas.web.board;

import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;

import brassatlas.input.Point;
import brassatlas.layout.BoardLayout;
import brassatlas.layout.Figure;
import brassatlas.screen.board.BoardView;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import java.util.List;

/** The lines, walls and seals, which lie over the cells as SVG. */
public final class BoardOverlay {
    private static final int CELL = BoardLayout.CELL;

    private BoardOverlay() {}

    static Node of(BoardView view) {
        BoardLayout layout = view.layout();
        Node overlay = sheet(view.size(), "overlay").add(cached(layout, () -> lines(layout)));
        return overlay.addEach(layout.figure().seals(), seal -> {
            int at = seal.cells().get(0);
            String classes =
                    Dom.join("seal", view.isSealPicked(at) ? " picked" : "", view.isSealBroken(at) ? " broken" : "");
            return cached(List.of(layout, seal, classes), () -> seal(layout, seal, classes));
        });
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
        return sheet(size, "overlay ink").add(element("polyline", "").attr("points", points.toString()));
    }

    private static Node sheet(int size, String classes) {
        return element("svg", classes)
                .attr("viewBox", "0 0 " + size * CELL + " " + size * CELL)
                .silent();
    }

    private static Node lines(BoardLayout layout) {
        int side = layout.size() * CELL;
        StringBuilder rules = new StringBuilder();
        for (int at = CELL; at < side; at += CELL) {
            rules.append("M" + at + " 0V" + side + "M0 " + at + "H" + side);
        }
        StringBuilder walls = new StringBuilder();
        for (BoardLayout.Wall wall : layout.walls()) {
            walls.append(
                    "M" + wall.x1() * CELL + " " + wall.y1() * CELL + "L" + wall.x2() * CELL + " " + wall.y2() * CELL);
        }
        return element(
                "g",
                "",
                element("path", "rules").attr("d", rules.toString()),
                element("path", "walls").attr("d", walls.toString()),
                element("rect", "rim").attr("width", side).attr("height", side));
    }

    private static Node seal(BoardLayout layout, Figure.Shape seal, String classes) {
        Point corner = Point.cornerOf(layout.size(), seal.cells().get(0));
        int radius = layout.sealRadius();
        return element(
                        "g",
                        classes,
                        element("path", "falling").attr("d", "M-30-30L30 30"),
                        element("path", "rising").attr("d", "M30-30L-30 30"),
                        element("circle", "face").attr("r", radius - 1),
                        element("circle", "milling").attr("r", radius - 3).attr("pathLength", 64),
                        element("circle", "gleam").attr("r", radius - 5),
                        element("text", "", seal.label())
                                .attr("dy", ".36em")
                                .attr("font-size", layout.sealFontSize(seal.label())))
                .attr("transform", "translate(" + (int) (corner.x() * CELL) + " " + (int) (corner.y() * CELL) + ")");
    }
}
