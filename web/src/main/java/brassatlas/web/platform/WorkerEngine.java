package brassatlas.web.platform;

import brassatlas.engine.Engine;
import brassatlas.engine.Request;
import brassatlas.engine.RequestQueue;
import brassatlas.text.Language;
import brassatlas.text.Message;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSString;
import org.teavm.jso.workers.Worker;

/** The engine in Web Workers of its own, each of which starts with its first request. */
public final class WorkerEngine implements Engine {
    private final Engine opening = queueFor("engine", false);
    private final Engine rating = queueFor("engine", false);
    private final Engine full = queueFor("full-engine", true);

    /** For the page, which fetches this code, and that of every request, with the first request. */
    public static Engine onDemand() {
        return new OnDemand();
    }

    @Override
    public <R> Ticket ask(Request<R> request, Consumer<R> onReply, Runnable onFailure) {
        Engine worker = switch (request.lane()) {
            case OPENING -> opening;
            case RATING -> rating;
            case FULL -> full;
        };
        return worker.ask(request, onReply, onFailure);
    }

    private static Engine queueFor(String bundle, boolean speaks) {
        return new RequestQueue((onMessage, onBroken) -> {
            StartedWorker started = new StartedWorker(bundle, onMessage, onBroken);
            Worker worker = started.worker();
            return new RequestQueue.Channel() {
                @Override
                public void send(String message) {
                    if (speaks) {
                        Language language = Message.translation().language();
                        String words = SiteFiles.wordsOf(bundle, language) + ".js";
                        tellLanguage(worker, IntlTranslation.tag(), language.isEnglish() ? "" : words);
                    }
                    worker.postMessage(JSString.valueOf(message));
                }

                @Override
                public void close() {
                    started.close();
                }
            };
        });
    }

    @JSBody(
            params = {"worker", "tag", "words"},
            script = "worker.postMessage({tag: tag, words: words});")
    private static native void tellLanguage(Worker worker, String tag, String words);

    private static final class OnDemand implements Engine {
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
    }

    private static final class Pending implements Ticket {
        private boolean cancelled;
        private @Nullable Ticket sent;

        @Override
        public void cancel() {
            cancelled = true;
            Ticket ticket = sent;
            if (ticket != null) {
                // A direct call would bring the queue, and the reading of every reply, into the first download.
                Piece.enterRequests(() -> {
                    ticket.cancel();
                    return ticket;
                });
            }
        }
    }
}
