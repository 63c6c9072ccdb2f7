package brassatlas.screen.workshop;

import brassatlas.engine.Engine;
import brassatlas.engine.Request;
import brassatlas.screen.Services;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One request at a time to the engine. A new one drops the last, and one that takes too long is given up. */
final class Errand {
    /** A reply that comes sooner than this needs no word about waiting, which would only flicker. */
    private static final int NOTICEABLE_MILLIS = 250;

    private static final int PATIENCE_MILLIS = 15_000;

    private final Services services;
    private Engine.@Nullable Ticket ticket;
    private int round;
    private boolean slow;

    Errand(Services services) {
        this.services = services;
    }

    boolean isUnderWay() {
        return ticket != null;
    }

    boolean isSlow() {
        return slow;
    }

    /** At most one of the three callbacks runs. */
    <R> void run(Request<R> request, Consumer<R> onReply, Runnable onTimeOut, Runnable onFailure) {
        cancel();
        int mine = round;
        ticket = services.engine().ask(request, reply -> end(() -> onReply.accept(reply)), () -> end(onFailure));
        services.host().later(NOTICEABLE_MILLIS, () -> {
            if (round == mine) {
                slow = true;
                services.host().later(PATIENCE_MILLIS, () -> giveUp(mine, onTimeOut));
            }
        });
    }

    void cancel() {
        if (ticket != null) {
            ticket.cancel();
        }
        ticket = null;
        slow = false;
        round++;
    }

    private void giveUp(int mine, Runnable onTimeOut) {
        if (round == mine) {
            end(onTimeOut);
        }
    }

    private void end(Runnable outcome) {
        cancel();
        outcome.run();
        services.host().redraw();
    }
}
