package brassatlas.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** The real responder, reached through text, with replies held back until a test releases them. */
public final class DirectEngine implements Engine {
    private final Responder responder = new Responder();
    private final Deque<Pending<?>> pending = new ArrayDeque<>();

    @Override
    public <R> Ticket ask(Request<R> request, Consumer<R> onReply, Runnable onFailure) {
        Pending<R> asked = new Pending<>(request, onReply, onFailure);
        pending.add(asked);
        return () -> pending.removeIf(other -> other == asked);
    }

    /** How many requests are neither answered nor cancelled. */
    public int pendingCount() {
        return pending.size();
    }

    /** Answers the oldest request. */
    public void replyToNext() {
        pending.remove().replyFrom(responder);
    }

    /** Answers every request, and those that the replies lead to. */
    public void replyToAll() {
        while (!pending.isEmpty()) {
            replyToNext();
        }
    }

    /** Fails the oldest request, as a crashed worker would. */
    public void failNext() {
        pending.remove().onFailure.run();
    }

    private static final class Pending<R> {
        private final Request<R> request;
        private final Consumer<R> onReply;
        private final Runnable onFailure;

        Pending(Request<R> request, Consumer<R> onReply, Runnable onFailure) {
            this.request = request;
            this.onReply = onReply;
            this.onFailure = onFailure;
        }

        void replyFrom(Responder responder) {
            String reply = responder.reply(request.encode());
            if (reply.equals(Request.FAILED)) {
                onFailure.run();
            } else {
                onReply.accept(request.decodeReply(reply));
            }
        }
    }
}
