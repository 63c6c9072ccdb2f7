package brassatlas.web.platform;

import brassatlas.web.dom.Dom;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.workers.Worker;

/** A Web Worker that runs one of our bundles. Its first message says that it has loaded. */
final class StartedWorker {
    private final Worker worker;
    private boolean loading = true;

    /** {@code onBroken} runs where it cannot load in time, or has crashed. */
    StartedWorker(String bundle, Consumer<String> onMessage, Runnable onBroken) {
        worker = start(SiteFiles.workerUrl(), bundle);
        Runnable failIfLoading = () -> {
            if (loading) {
                SiteFiles.noteFailure();
                onBroken.run();
            }
        };
        Dom.later(failIfLoading::run, SiteFiles.PATIENCE_MILLIS);
        worker.onMessage(event -> {
            loading = false;
            onMessage.accept(event.getDataAsString());
        });
        worker.onError(event -> (loading ? failIfLoading : onBroken).run());
    }

    Worker worker() {
        return worker;
    }

    /** Ends it, whatever it is doing. */
    void close() {
        loading = false;
        worker.terminate();
    }

    @JSBody(
            params = {"url", "name"},
            script = "return new Worker(url, {name: name});")
    private static native Worker start(String url, String name);
}
