package brassatlas.engine;

import java.util.function.Consumer;

/** The solver and generator as screens see them: replies come later, and never block input. */
public interface Engine {
    /**
     * Exactly one of the two callbacks runs, after this call has returned, unless the ticket is cancelled first.
     *
     * @param onFailure runs where the worker cannot load or has crashed
     */
    <R> Ticket ask(Request<R> request, Consumer<R> onReply, Runnable onFailure);

    /** A request under way. */
    interface Ticket {
        /** Drops the reply and stops the work. It does nothing once the reply has come. */
        void cancel();
    }
}
