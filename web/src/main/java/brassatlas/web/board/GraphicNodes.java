package brassatlas.web.board;

import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;

import brassatlas.drawing.Graphic;
import brassatlas.web.dom.Node;
import java.util.List;

/** Writes graphics as the page's SVG, whose colours come from the stylesheet. */
final class GraphicNodes {
    private GraphicNodes() {}

    /** {@code box} is the part of the drawing that the element shows, as SVG's {@code viewBox}. */
    static Node sheet(String classes, String box, List<Graphic> graphics) {
        return element("svg", classes).attr("viewBox", box).silent().addEach(graphics, GraphicNodes::of);
    }

    /** What lies within one cell. */
    static Node cell(String classes, List<Graphic> graphics) {
        return sheet(classes, "0 0 100 100", graphics);
    }

    static Node of(Graphic graphic) {
        if (!(graphic instanceof Graphic.Group group)) {
            return cached(graphic, () -> single(graphic));
        } else if (group.graphics().isEmpty()) {
            return nothing();
        }
        Node node = element("g", group.states()).addEach(group.graphics(), GraphicNodes::of);
        return group.x() == 0 && group.y() == 0
                ? node
                : node.attr("transform", "translate(" + group.x() + " " + group.y() + ")");
    }

    private static Node single(Graphic graphic) {
        if (graphic instanceof Graphic.Text text) {
            return element("text", text.ink().id(), text.text())
                    .attr("x", text.x())
                    .attr("y", text.y())
                    .attr("font-size", text.size());
        } else if (graphic instanceof Graphic.Path path) {
            return element("path", path.ink().id()).attr("d", path.data()).attr("stroke-width", path.width());
        }
        Graphic.Circle circle = (Graphic.Circle) graphic;
        return element("circle", circle.ink().id())
                .attr("cx", circle.x())
                .attr("cy", circle.y())
                .attr("r", circle.radius())
                .attr("stroke-width", circle.width());
    }
}
