package brassatlas.web.worker;

import brassatlas.worker.Envelope;
import java.util.function.UnaryOperator;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;

/** The worker's end of the line, the same in WebAssembly and in JavaScript. */
final class WorkerLoop {
    private WorkerLoop() {}

    static void start(UnaryOperator<String> replyTo) {
        listen(message -> {
            Envelope request = Envelope.decode(message.stringValue());
            send(new Envelope(request.id(), replyTo.apply(request.body())));
        });
        send(new Envelope(Envelope.READY, ""));
    }

    private static void send(Envelope envelope) {
        post(JSString.valueOf(envelope.encode()));
    }

    @JSFunctor
    private interface Listener extends JSObject {
        void receive(JSString message);
    }

    @JSBody(params = "listener", script = "self.onmessage = function(event) { listener(event.data); };")
    private static native void listen(Listener listener);

    @JSBody(params = "message", script = "self.postMessage(message);")
    private static native void post(JSString message);
}
