package brassatlas.web.platform;

import brassatlas.engine.ScanRequest;
import brassatlas.scan.PictureReader;
import brassatlas.scan.grid.Pixels;
import brassatlas.solver.Solver;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** The worker that reads pictures. Only the scan screen starts it. */
public final class ReaderWorkerMain {
    private ReaderWorkerMain() {}

    public static void main(String[] arguments) {
        fetchBytes(PictureReader.WEIGHTS, weights -> {
            PictureReader reader = ScanRequest.reader(weights.copyToJavaArray(), new Solver());
            listen((request, pixels, width) ->
                    ScanRequest.answer(request.stringValue(), take(pixels, width), reader, WorkerLoop::send));
            WorkerLoop.send("ready");
        });
    }

    /** A canvas holds red in a pixel's lowest byte, and the reader takes blue there. */
    private static Pixels take(Int32Array pixels, int width) {
        return new Pixels(width, pixels.getLength() / width, (y, argb) -> {
            int[] row = new Int32Array(pixels.getBuffer(), 4 * y * width, width).copyToJavaArray();
            for (int x = 0; x < width; x++) {
                argb[x] = (row[x] & 0xff00ff00) | ((row[x] & 0xff) << 16) | ((row[x] >> 16) & 0xff);
            }
        });
    }

    @JSFunctor
    private interface Loaded extends JSObject {
        void accept(Int8Array bytes);
    }

    @JSFunctor
    private interface Listener extends JSObject {
        void receive(JSString request, Int32Array pixels, int width);
    }

    /** A failure inside a promise would never reach the page, so it is thrown again in a task of its own. */
    @JSBody(
            params = {"name", "then"},
            script = """
            fetch(name + location.search).then(function(file) { return file.arrayBuffer(); })
                .then(function(bytes) { then(new Int8Array(bytes)); })
                .catch(function(failure) { setTimeout(function() { throw failure; }); });""")
    private static native void fetchBytes(String name, Loaded then);

    @JSBody(
            params = "listener",
            script =
                    "self.onmessage = function(event) { listener(event.data.request, new Int32Array(event.data.pixels), event.data.width); };")
    private static native void listen(Listener listener);
}
