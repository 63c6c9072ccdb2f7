package brassatlas.web.board;

import static brassatlas.web.dom.Html.div;

import brassatlas.input.Lens;
import brassatlas.web.dom.DomEvent;
import brassatlas.web.dom.Node;

/** Shows a live board through a {@link Lens}. The wheel slides it, and with Ctrl, as a trackpad's pinch, scales it. */
public final class LensNodes {
    private static final double PIXELS_TO_DOUBLE = 150;
    private static final double PIXELS_A_CELL = 60;

    private LensNodes() {}

    public static Node of(Lens lens, int size, Node board) {
        Node glass = div("", board);
        if (lens.isEnlarged()) {
            // In thousandths, since writing a fraction would add to the download.
            int x = (int) (-lens.corner().x() / size * 100_000);
            int y = (int) (-lens.corner().y() / size * 100_000);
            int scale = (int) (lens.scale() * 1000);
            glass.attr("style", "transform:scale(" + scale + "e-3) translate(" + x + "e-3%," + y + "e-3%)");
        }
        return div(lens.isEnlarged() ? "lens enlarged" : "lens", glass).hear("wheel", event -> turn(lens, size, event));
    }

    private static boolean turn(Lens lens, int size, DomEvent event) {
        if (event.isCtrlKey()) {
            double steps = Math.max(-0.5, Math.min(0.5, -event.getDeltaY() / PIXELS_TO_DOUBLE));
            lens.magnify(Math.pow(2, steps), BoardPointers.placeOf(event, size));
        } else if (lens.isEnlarged()) {
            lens.slide(event.getDeltaX() / PIXELS_A_CELL, event.getDeltaY() / PIXELS_A_CELL);
        } else {
            return false;
        }
        event.preventDefault();
        return true;
    }
}
