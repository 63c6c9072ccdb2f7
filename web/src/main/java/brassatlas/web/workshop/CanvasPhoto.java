package brassatlas.web.workshop;

import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;

import brassatlas.app.workshop.Backdrop;
import brassatlas.app.workshop.Photo;
import brassatlas.engine.Engine;
import brassatlas.engine.ScanRequest;
import brassatlas.scan.PictureReader;
import brassatlas.scan.ScanResult;
import brassatlas.scan.grid.PixelPoint;
import brassatlas.scan.grid.Pixels;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.ReaderWorker;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** A picture on a canvas that is not in the page, and the drawing of its parts. */
final class CanvasPhoto implements Photo {
    /** A flattened part is drawn in squares of this many pixels, each small enough to be merely sheared. */
    private static final int PATCH = 40;

    private final DomElement canvas;

    private CanvasPhoto(DomElement canvas) {
        this.canvas = canvas;
    }

    /** A {@code Blob}. The browser decodes it, turns it upright and reduces it as far as the reader would. */
    static Photo.File file(JSObject blob) {
        return new Photo.File() {
            @Override
            public double bytes() {
                return size(blob);
            }

            @Override
            public void read(Consumer<IntUnaryOperator> onRead, Runnable onFailure) {
                readBytes(
                        blob,
                        bytes -> onRead.accept(at -> at < bytes.getLength() ? bytes.get(at) & 0xff : -1),
                        onFailure::run);
            }

            @Override
            public void decode(Consumer<Photo> onDecoded, Runnable onFailure) {
                decodeOnCanvas(
                        blob, Pixels.LONGEST_SIDE, drawn -> onDecoded.accept(new CanvasPhoto(drawn)), onFailure::run);
            }
        };
    }

    /** The whole picture, in its own shape and as large as a square allows. What is added to the node lies over it. */
    static Node whole(Photo photo) {
        int longer = Math.max(photo.width(), photo.height());
        Node picture = cached(
                photo,
                () -> element("canvas", "").silent().afterDraw(target -> copy(((CanvasPhoto) photo).canvas, target)));
        return div("scan-photo", picture)
                .attr("style", "--across:" + photo.width() + ";--down:" + photo.height() + ";--longer:" + longer);
    }

    /** A square canvas of at least this many pixels a side. */
    static Node flat(String classes, Backdrop backdrop, int pixels) {
        return cached(
                backdrop,
                () -> element("canvas", classes)
                        .silent()
                        .afterDraw(target -> flatten(backdrop, target, (pixels - 1) / PATCH + 1)));
    }

    private static void flatten(Backdrop backdrop, DomElement target, int patches) {
        DomElement source = ((CanvasPhoto) backdrop.photo()).canvas;
        clear(target, patches * PATCH);
        double side = 1.0 / patches;
        for (int row = 0; row < patches; row++) {
            for (int column = 0; column < patches; column++) {
                PixelPoint from = backdrop.at(column * side, row * side);
                PixelPoint right = backdrop.at((column + 1) * side, row * side);
                PixelPoint below = backdrop.at(column * side, (row + 1) * side);
                drawPatch(source, target, column, row, PATCH, new double[] {
                    right.x() - from.x(),
                    right.y() - from.y(),
                    below.x() - from.x(),
                    below.y() - from.y(),
                    from.x(),
                    from.y()
                });
            }
        }
        brighten(target);
    }

    @Override
    public int width() {
        return measure(canvas, "width");
    }

    @Override
    public int height() {
        return measure(canvas, "height");
    }

    @Override
    public Engine.Ticket read(
            ScanRequest request,
            Consumer<PictureReader.Step> onStep,
            Consumer<ScanResult> onResult,
            Runnable onBroken) {
        return ReaderWorker.read(
                canvas, request.encode(), message -> ScanRequest.decode(message, onStep, onResult), onBroken);
    }

    @JSBody(params = "blob", script = "return blob.size;")
    private static native double size(JSObject blob);

    @JSBody(
            params = {"canvas", "side"},
            script = "return canvas[side];")
    private static native int measure(DomElement canvas, String side);

    @JSBody(
            params = {"blob", "onRead", "onFailure"},
            script = "blob.arrayBuffer().then(function(bytes) { onRead(new Int8Array(bytes)); }, onFailure);")
    private static native void readBytes(JSObject blob, Dom.ObjectCallback<Int8Array> onRead, Dom.Callback onFailure);

    /** Whatever is transparent lies on white, as it does for the reader. */
    @JSBody(
            params = {"blob", "longest", "onDrawn", "onFailure"},
            script = """
            createImageBitmap(blob).then(function(bitmap) {
                var scale = Math.ceil(Math.max(bitmap.width, bitmap.height) / longest);
                var canvas = document.createElement('canvas');
                canvas.width = Math.ceil(bitmap.width / scale);
                canvas.height = Math.ceil(bitmap.height / scale);
                var pen = canvas.getContext('2d', {willReadFrequently: true});
                pen.fillStyle = '#fff';
                pen.fillRect(0, 0, canvas.width, canvas.height);
                pen.imageSmoothingQuality = scale > 2 ? 'medium' : 'low';
                pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
                bitmap.close();
                return canvas;
            }).then(onDrawn, onFailure);""")
    private static native void decodeOnCanvas(
            JSObject blob, int longest, Dom.ObjectCallback<DomElement> onDrawn, Dom.Callback onFailure);

    /** At half the size where it is larger than a screen can show. */
    @JSBody(
            params = {"source", "target"},
            script = """
            var scale = Math.max(source.width, source.height) > 1600 ? 2 : 1;
            target.width = Math.ceil(source.width / scale);
            target.height = Math.ceil(source.height / scale);
            target.getContext('2d').drawImage(source, 0, 0, target.width, target.height);""")
    private static native void copy(DomElement source, DomElement target);

    /** The pen stays off the graphics card, where the source would have to be sent for each patch. */
    @JSBody(
            params = {"canvas", "side"},
            script = "canvas.width = canvas.height = side; canvas.getContext('2d', {willReadFrequently: true});")
    private static native void clear(DomElement canvas, int side);

    /** Paper in dim light is shown nearly white. What is darker still is an app's night theme, and stays as it is. */
    @JSBody(params = "canvas", script = """
            var rgba = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
            var lights = new Uint8Array(499).map(function(zero, sample) {
                var at = 4 * Math.floor(sample * rgba.length / 4 / 499);
                return Math.max(rgba[at], rgba[at + 1], rgba[at + 2]);
            }).sort();
            var paper = lights[375];
            canvas.style.filter = paper > 70 && paper < 220 ? 'saturate(0.6) brightness(' + 220 / paper + ')' : '';""")
    private static native void brighten(DomElement canvas);

    /** {@code place} is the matrix that takes the unit square to the patch's place in the source. */
    @JSBody(
            params = {"source", "target", "column", "row", "side", "place"},
            script = """
            var pen = target.getContext('2d');
            pen.save();
            pen.setTransform(side, 0, 0, side, column * side, row * side);
            pen.beginPath();
            pen.rect(0, 0, 1, 1);
            pen.clip();
            pen.setTransform(pen.getTransform().multiply(new DOMMatrix(Array.from(place)).inverse()));
            pen.drawImage(source, 0, 0);
            pen.restore();""")
    private static native void drawPatch(
            DomElement source, DomElement target, int column, int row, int side, double[] place);
}
