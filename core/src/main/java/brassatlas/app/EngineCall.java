package brassatlas.app;

import brassatlas.engine.Engine;
import brassatlas.engine.Request;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** At most one request to the engine at a time, which can be called off. The view is redrawn once it has ended. */
public final class EngineCall {
    private final Engine engine;
    private final Host host;
    private Engine.@Nullable Ticket ticket;

    public EngineCall(Engine engine, Host host) {
        this.engine = engine;
        this.host = host;
    }

    public EngineCall(Services services) {
        this(services.engine(), services.host());
    }

    /** Takes the place of any request under way. */
    public <R> void ask(Request<R> request, Consumer<R> onReply, Runnable onFailure) {
        cancel();
        ticket = engine.ask(request, reply -> end(() -> onReply.accept(reply)), () -> end(onFailure));
    }

    public boolean isUnderWay() {
        return ticket != null;
    }

    public void cancel() {
        if (ticket != null) {
            ticket.cancel();
        }
        ticket = null;
    }

    private void end(Runnable outcome) {
        ticket = null;
        outcome.run();
        host.redraw();
    }
}
