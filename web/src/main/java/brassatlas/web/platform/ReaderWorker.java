package brassatlas.web.platform;

import brassatlas.engine.Engine;
import brassatlas.web.dom.DomElement;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.workers.Worker;

/** The page's end of a worker that reads one picture. */
public final class ReaderWorker {
    /** Started while the player is still choosing a picture, so that its download is over by then. */
    private static @Nullable ReaderWorker spare;

    private final StartedWorker started = new StartedWorker("reader", this::receive, this::broken);
    private boolean ready;
    private Runnable onReady = () -> {};
    private Consumer<String> onMessage = message -> {};
    private Runnable onBroken = ReaderWorker::dropSpare;

    private ReaderWorker() {}

    public static void startSpare() {
        spare = spare == null ? new ReaderWorker() : spare;
    }

    public static void dropSpare() {
        if (spare != null) {
            spare.started.close();
            spare = null;
        }
    }

    /** Sends the pixels of a canvas. Cancelling ends the worker. */
    public static Engine.Ticket read(DomElement canvas, String request, Consumer<String> onMessage, Runnable onBroken) {
        ReaderWorker reader = spare == null ? new ReaderWorker() : spare;
        spare = null;
        reader.onMessage = onMessage;
        reader.onBroken = onBroken;
        reader.onReady = () -> post(reader.started.worker(), request, canvas);
        if (reader.ready) {
            reader.onReady.run();
        }
        return reader.started::close;
    }

    private void receive(String message) {
        if (ready) {
            onMessage.accept(message);
        } else {
            ready = true;
            onReady.run();
        }
    }

    private void broken() {
        onBroken.run();
    }

    @JSBody(
            params = {"worker", "request", "canvas"},
            script = """
            var pixels = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer;
            worker.postMessage({request: request, pixels: pixels, width: canvas.width}, [pixels]);""")
    private static native void post(Worker worker, String request, DomElement canvas);
}
