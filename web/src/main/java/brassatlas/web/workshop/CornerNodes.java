package brassatlas.web.workshop;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.svg;

import brassatlas.app.workshop.Corners;
import brassatlas.input.Direction;
import brassatlas.input.Key;
import brassatlas.input.Point;
import brassatlas.text.ScanWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.DomEvent;
import brassatlas.web.dom.Node;
import java.util.List;
import java.util.Objects;
import org.teavm.jso.JSBody;

/** The whole picture, with four rings to move by pointer or by the arrow keys. */
final class CornerNodes {
    /** Places are written in whole thousandths, since writing a fraction would swell the download. */
    private static final int PARTS = 1000;

    private CornerNodes() {}

    static Node stage(Corners corners) {
        List<Point> places = corners.places();
        StringBuilder outline = new StringBuilder();
        Node photo = CanvasPhoto.whole(corners.photo());
        Node rings = div("");
        for (int corner = 0; corner < places.size(); corner++) {
            int x = (int) (places.get(corner).x() * PARTS);
            int y = (int) (places.get(corner).y() * PARTS);
            outline.append(x).append(',').append(y).append(' ');
            rings.add(element("button", "scan-corner")
                    .attr("type", "button")
                    .attr("data-corner", corner)
                    .attr("style", "--x:" + x + ";--y:" + y)
                    .attr("aria-description", translated(ScanWords.ARROWS))
                    .named(translated(ScanWords.CORNERS).get(corner)));
        }
        photo.add(
                svg("overlay", PARTS, element("polygon", "").attr("points", outline.toString()))
                        .attr("preserveAspectRatio", "none"),
                rings);
        return div("stage scan-dark scan-marking", photo)
                .key("marking")
                .on("pointerdown", event -> {
                    if (event.isPrimary() && event.getButton() == 0) {
                        capture(event);
                        corners.press(placeOf(event));
                    }
                })
                .hear("pointermove", event -> event.isPrimary() && corners.drag(placeOf(event)))
                .on("lostpointercapture", event -> corners.release())
                // Chromium would fling after a quick drag, and spend the next tap on stopping it.
                .onQuietly("touchmove", event -> {
                    if (event.isCancelable()) {
                        event.preventDefault();
                    }
                });
    }

    /** Moves the ring that has the focus, and tells whether the key was used. */
    static boolean press(Corners corners, Key key) {
        Direction direction = key.direction().orElse(null);
        if (direction == null || key.alt() || !Dom.focused().matches(".scan-corner")) {
            return false;
        }
        corners.step(numberOf(Dom.focused()), direction, key.shift());
        return true;
    }

    private static Point placeOf(DomEvent event) {
        DomElement.Rect photo = Objects.requireNonNull(event.getCurrentTarget().querySelector(".scan-photo"))
                .getBoundingClientRect();
        return new Point(
                (event.getClientX() - photo.getLeft()) / photo.getWidth(),
                (event.getClientY() - photo.getTop()) / photo.getHeight());
    }

    @JSBody(params = "event", script = "event.currentTarget.setPointerCapture(event.pointerId);")
    private static native void capture(DomEvent event);

    @JSBody(params = "ring", script = "return +ring.dataset.corner;")
    private static native int numberOf(DomElement ring);
}
