package brassatlas.web.shell;

import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.path;

import brassatlas.app.Route;
import brassatlas.web.dom.Node;
import io.nayuki.qrcodegen.QrCode;

/** Draws a route's whole address as a QR code. */
public final class QrCodes {
    /** The blank border that readers need, in squares. */
    private static final int MARGIN = 4;

    private QrCodes() {}

    public static Node of(Route route, String name) {
        return cached(route, () -> draw(Address.url(route)).named(name));
    }

    private static Node draw(String url) {
        QrCode code = QrEncoder.of(url);
        int side = code.size + 2 * MARGIN;
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                if (code.getModule(x, y)) {
                    path.append('M')
                            .append(x + MARGIN)
                            .append(' ')
                            .append(y + MARGIN)
                            .append("h1v1h-1z");
                }
            }
        }
        return element("svg", "qr-code", path("", path.toString()))
                .attr("viewBox", "0 0 " + side + " " + side)
                .attr("style", "--squares:" + side)
                .role("img");
    }
}
