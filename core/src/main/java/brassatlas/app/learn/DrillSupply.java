package brassatlas.app.learn;

import brassatlas.app.EngineCall;
import brassatlas.app.Services;
import brassatlas.engine.DrillRequest;
import brassatlas.proof.Drill;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fetches drills from the engine, one request at a time, and can keep the next one ready. */
final class DrillSupply {

    private final Topic topic;
    private final EngineCall engineCall;
    private @Nullable Drill ready;
    private @Nullable Consumer<Optional<Drill>> waiting;

    DrillSupply(Services services, Topic topic) {
        this.engineCall = new EngineCall(services);
        this.topic = topic;
    }

    /** Starts on a drill, unless one is ready or under way. */
    void prepare(int seed) {
        if (ready == null && !engineCall.isUnderWay()) {
            engineCall.ask(
                    new DrillRequest(topic.technique(), topic.game(), seed),
                    this::receive,
                    () -> receive(Optional.empty()));
        }
    }

    /** Calls back with a drill, at once where one is ready, or with none where the engine fails. */
    void take(int seed, Consumer<Optional<Drill>> taker) {
        waiting = taker;
        if (ready == null) {
            prepare(seed);
        } else {
            receive(Optional.of(ready));
        }
    }

    void cancel() {
        engineCall.cancel();

        waiting = null;
    }

    private void receive(Optional<Drill> drill) {
        Consumer<Optional<Drill>> taker = waiting;

        waiting = null;
        ready = taker == null ? drill.orElse(null) : null;
        if (taker != null) {
            taker.accept(drill);
        }
    }
}
