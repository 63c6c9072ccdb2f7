package brassatlas.web.platform;

import brassatlas.engine.Engine;
import brassatlas.engine.Request;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A {@link WorkerEngine} whose code, and that of every request, is fetched with the first request. */
public final class LateEngine implements Engine {
    private @Nullable WorkerEngine workers;

    @Override
    public <R> Ticket ask(Request<R> request, Consumer<R> onReply, Runnable onFailure) {
        Pending pending = new Pending();
        Piece.REQUESTS.load(() -> {
            if (pending.cancelled) {
                return;
            }
            if (Piece.REQUESTS.isLoaded()) {
                pending.sent = Piece.enterRequests(() -> workers().ask(request, onReply, onFailure));
            } else {
                onFailure.run();
            }
        });
        return pending;
    }

    private WorkerEngine workers() {
        if (workers == null) {
            workers = new WorkerEngine();
        }
        return workers;
    }

    private static final class Pending implements Ticket {
        private boolean cancelled;
        private @Nullable Ticket sent;

        @Override
        public void cancel() {
            cancelled = true;
            if (sent != null) {
                sent.cancel();
            }
        }
    }
}
