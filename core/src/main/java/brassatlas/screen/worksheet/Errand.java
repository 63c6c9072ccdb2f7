package brassatlas.screen.worksheet;

import brassatlas.engine.Engine;
import brassatlas.engine.Request;
import brassatlas.screen.Services;
import brassatlas.text.ShellWords;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** At most one request to the engine at a time, which can be called off. */
final class Errand {
    private final Services services;
    private final Consumer<String> onFailure;
    private Engine.@Nullable Ticket ticket;

    /** {@code onFailure} hears what to tell the teacher where the engine fails. */
    Errand(Services services, Consumer<String> onFailure) {
        this.services = services;
        this.onFailure = onFailure;
    }

    <R> void ask(Request<R> request, Consumer<R> onReply) {
        cancel();
        ticket = services.engine()
                .ask(
                        request,
                        reply -> finish(() -> onReply.accept(reply)),
                        () -> finish(() -> onFailure.accept(ShellWords.NOT_LOADED)));
    }

    boolean isUnderWay() {
        return ticket != null;
    }

    void cancel() {
        if (ticket != null) {
            ticket.cancel();
        }
        ticket = null;
    }

    private void finish(Runnable outcome) {
        ticket = null;
        outcome.run();
        services.host().redraw();
    }
}
