package brassatlas.web.worker;

import brassatlas.service.Dispatcher;
import brassatlas.service.Handlers;
import brassatlas.solve.Solver;
import brassatlas.worker.Envelope;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;

/** The worker's entry point, compiled both to WebAssembly and to JavaScript. */
public final class EngineWorkerMain {
    private EngineWorkerMain() {}

    public static void main(String[] arguments) {
        Dispatcher dispatcher = new Dispatcher(Handlers.all(new Solver()));
        listen(message -> {
            Envelope request = Envelope.decode(message.stringValue());
            send(new Envelope(request.id(), dispatcher.reply(request.body())));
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
