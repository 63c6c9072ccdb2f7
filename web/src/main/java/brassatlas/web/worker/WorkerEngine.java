package brassatlas.web.worker;

import brassatlas.engine.Engine;
import brassatlas.engine.Request;
import brassatlas.web.site.SiteFiles;
import brassatlas.worker.Channel;
import brassatlas.worker.RequestQueue;
import java.util.function.Consumer;
import org.teavm.jso.core.JSString;
import org.teavm.jso.workers.Worker;

/** The engine in a Web Worker of its own, which starts with the first request. */
public final class WorkerEngine implements Engine {
    private final Engine queue = new RequestQueue(WorkerChannel::new);

    @Override
    public <R> Ticket ask(Request<R> request, Consumer<R> onReply, Runnable onFailure) {
        return queue.ask(request, onReply, onFailure);
    }

    private static final class WorkerChannel implements Channel {
        private final Worker worker = new Worker(SiteFiles.buildUrl("worker.js"));

        WorkerChannel(Consumer<String> onMessage, Runnable onBroken) {
            worker.onMessage(event -> onMessage.accept(event.getDataAsString()));
            worker.onError(event -> onBroken.run());
        }

        @Override
        public void send(String message) {
            worker.postMessage(JSString.valueOf(message));
        }

        @Override
        public void close() {
            worker.terminate();
        }
    }
}
