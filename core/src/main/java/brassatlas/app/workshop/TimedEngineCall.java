package brassatlas.app.workshop;

import brassatlas.app.EngineCall;
import brassatlas.app.Host;
import brassatlas.app.Services;
import brassatlas.engine.Request;
import java.util.function.Consumer;

/** An {@link EngineCall} that tells when it is slow, and is given up where it takes too long. */
final class TimedEngineCall {
    /** A reply that comes sooner than this needs no word about waiting, which would only flicker. */
    private static final int NOTICEABLE_MILLIS = 250;

    private static final int PATIENCE_MILLIS = 15_000;

    private final Host host;
    private final EngineCall engineCall;
    private int round;
    private int slowRound;

    TimedEngineCall(Services services) {
        this.host = services.host();
        this.engineCall = new EngineCall(services);
    }

    boolean isUnderWay() {
        return engineCall.isUnderWay();
    }

    boolean isSlow() {
        return isUnderWay(slowRound);
    }

    /** At most one of the three callbacks runs. */
    <R> void run(Request<R> request, Consumer<R> onReply, Runnable onTimeOut, Runnable onFailure) {
        int mine = ++round;
        engineCall.ask(request, onReply, onFailure);
        host.later(NOTICEABLE_MILLIS, () -> {
            if (isUnderWay(mine)) {
                slowRound = mine;
                host.later(PATIENCE_MILLIS, () -> giveUp(mine, onTimeOut));
            }
        });
    }

    void cancel() {
        engineCall.cancel();
    }

    private boolean isUnderWay(int asked) {
        return round == asked && engineCall.isUnderWay();
    }

    private void giveUp(int asked, Runnable onTimeOut) {
        if (isUnderWay(asked)) {
            cancel();
            onTimeOut.run();
        }
    }
}
