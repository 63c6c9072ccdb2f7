package brassatlas.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An engine that hands its requests to a worker one at a time. The worker starts with the first request. Since it holds
 * only one, ending it for a cancel or a crash costs the others nothing: they go to its successor.
 */
public final class RequestQueue implements Engine {
    /** The line to one running worker. Its first message says that it has loaded, and each later one is a reply. */
    public interface Channel {
        void send(String message);

        /** Ends the worker, whatever it is doing. */
        void close();
    }

    /** Starts workers. */
    public interface Opener {
        /**
         * Neither callback runs before this call has returned.
         *
         * @param onBroken runs where the worker cannot load or has crashed
         */
        Channel open(Consumer<String> onMessage, Runnable onBroken);
    }

    private final Opener opener;
    private final List<Job<?>> waiting = new ArrayList<>();
    private @Nullable Job<?> running;
    private @Nullable Channel channel;
    private boolean ready;

    /** Counts the workers that have ended, so that their last words can be told from the current one's. */
    private int generation;

    public RequestQueue(Opener opener) {
        this.opener = opener;
    }

    @Override
    public <R> Ticket ask(Request<R> request, Consumer<R> onReply, Runnable onFailure) {
        Job<R> job = new Job<>(request, onReply, onFailure);
        waiting.add(job);
        advance();
        return job;
    }

    private void advance() {
        if (running != null || waiting.isEmpty()) {
            return;
        }
        if (channel == null) {
            int speaker = generation;
            channel = opener.open(message -> receive(speaker, message), () -> broken(speaker));
        } else if (ready) {
            running = waiting.remove(0);
            channel.send(running.request.encode());
        }
    }

    private void receive(int speaker, String message) {
        if (speaker != generation) {
            return;
        }
        Job<?> answered = running;
        if (!ready) {
            ready = true;
            advance();
        } else if (answered != null) {
            running = null;
            advance();
            answered.reply(message);
        }
    }

    /** A crash fails the request that caused it. A worker that never loaded fails them all; the next ask tries again. */
    private void broken(int speaker) {
        if (speaker != generation) {
            return;
        }
        List<Job<?>> failed = new ArrayList<>();
        if (running != null) {
            failed.add(running);
        } else {
            failed.addAll(waiting);
            waiting.clear();
        }
        replaceWorker();
        for (Job<?> job : failed) {
            job.fail();
        }
    }

    private void replaceWorker() {
        if (channel != null) {
            channel.close();
        }
        channel = null;
        running = null;
        ready = false;
        generation++;
        advance();
    }

    private final class Job<R> implements Ticket {

        private final Request<R> request;
        private final Consumer<R> onReply;
        private final Runnable onFailure;
        private boolean cancelled;

        Job(Request<R> request, Consumer<R> onReply, Runnable onFailure) {

            this.request = request;
            this.onReply = onReply;
            this.onFailure = onFailure;
        }

        @Override
        public void cancel() {
            cancelled = true;
            waiting.remove(this);
            if (running == this) {
                replaceWorker();
            }
        }

        void reply(String body) {
            if (body.equals(Request.FAILED)) {
                onFailure.run();
            } else {
                onReply.accept(request.decodeReply(body));
            }
        }

        void fail() {
            // An earlier failure's callback may have cancelled this request.
            if (!cancelled) {
                onFailure.run();
            }
        }
    }
}
