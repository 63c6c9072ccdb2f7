package brassatlas.web.board;

import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.nothing;

import brassatlas.input.Zoom;
import brassatlas.web.dom.DomEvent;
import brassatlas.web.dom.Node;

/** Shows the board in play through a {@link Zoom}. The wheel slides it, and with Ctrl, as a trackpad's pinch, scales it. */
public final class ZoomNodes {
    private static final double PIXELS_TO_DOUBLE = 150;
    private static final double PIXELS_A_CELL = 60;

    private ZoomNodes() {}

    public static Node of(Zoom zoom, int size, Node board) {
        Node glass = div("", board);
        if (zoom.isEnlarged()) {
            // In thousandths, since writing a fraction would add to the download.
            int x = (int) (-zoom.corner().x() / size * 100_000);
            int y = (int) (-zoom.corner().y() / size * 100_000);
            int scale = (int) (zoom.scale() * 1000);
            glass.attr("style", "transform:scale(" + scale + "e-3) translate(" + x + "e-3%," + y + "e-3%)");
        }
        Node sharpened = cached((int) Math.ceil(zoom.scale()), () -> nothing().afterDraw(drawn -> CellGrid.sharpen()));
        return div(zoom.isEnlarged() ? "zoom enlarged" : "zoom", glass, sharpened)
                .hear("wheel", event -> turn(zoom, size, event));
    }

    private static boolean turn(Zoom zoom, int size, DomEvent event) {
        if (event.isCtrlKey()) {
            double steps = Math.max(-0.5, Math.min(0.5, -event.getDeltaY() / PIXELS_TO_DOUBLE));
            zoom.magnify(Math.pow(2, steps), BoardPointers.placeOf(event, size));
        } else if (zoom.isEnlarged()) {
            zoom.slide(event.getDeltaX() / PIXELS_A_CELL, event.getDeltaY() / PIXELS_A_CELL);
        } else {
            return false;
        }
        event.preventDefault();
        return true;
    }
}
