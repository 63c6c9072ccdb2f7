package brassatlas.web.platform;

import java.util.function.UnaryOperator;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;

/** The worker's end of the line, the same in WebAssembly and in JavaScript. */
final class WorkerLoop {
    private WorkerLoop() {}

    static void start(UnaryOperator<String> replyTo) {
        listen(request -> send(replyTo.apply(request.stringValue())));
        // Whatever is sent to a worker before it has loaded is lost, so the page waits for this.
        send("ready");
    }

    static void send(String message) {
        post(JSString.valueOf(message));
    }

    /** For a worker that words its replies. The page names its language before each request. */
    static void followLanguage() {
        hearLanguage(tag -> {
            if (!tag.stringValue().equals(IntlTranslation.tag())) {
                IntlTranslation.publish(tag.stringValue());
                IntlTranslation.follow();
            }
        });
    }

    @JSFunctor
    private interface Listener extends JSObject {
        void receive(JSString message);
    }

    /** Where the words cannot be had, the reply is in English, and the next request tries again. */
    @JSBody(params = "listener", script = """
            self.addEventListener('message', function(event) {
              var words = event.data.words;
              if (!event.data.tag) return;
              try { if (words && !self['started ' + words]) importScripts(words); }
              catch (unavailable) { return listener('en'); }
              listener(event.data.tag);
            });""")
    private static native void hearLanguage(Listener listener);

    @JSBody(
            params = "listener",
            script = "self.onmessage = function(event) { if (!event.data.tag) listener(event.data); };")
    private static native void listen(Listener listener);

    @JSBody(params = "message", script = "self.postMessage(message);")
    private static native void post(JSString message);
}
