package brassatlas.app.learn;

import brassatlas.app.EngineCall;
import brassatlas.app.Services;
import brassatlas.engine.DrillRequest;
import brassatlas.proof.Drill;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fetches drills from the engine, one request at a time, and can keep the next one ready. */
final class DrillSupply {

    private final Technique technique;
    private final Game game;
    private final EngineCall engineCall;
    private @Nullable Drill ready;
    private @Nullable Consumer<Optional<Drill>> waiting;

    /** The number of the next drill. They are taken in order, so that no board comes twice before all have come. */
    private int next;

    DrillSupply(Services services, Technique technique, Game game, int first) {
        this.next = first;
        this.engineCall = new EngineCall(services);
        this.technique = technique;
        this.game = game;
    }

    /** Starts on a drill, unless one is ready or under way. */
    void prepare() {
        if (ready == null && !engineCall.isUnderWay()) {
            engineCall.ask(request(next), drill -> receive(Optional.of(drill)), () -> receive(Optional.empty()));
        }
    }

    /** Calls back with a drill, at once where one is ready, or with none where the engine fails. */
    void take(Consumer<Optional<Drill>> taker) {
        waiting = taker;
        if (ready == null) {
            prepare();
        } else {
            receive(Optional.of(ready));
        }
    }

    boolean isAwaited() {
        return waiting != null;
    }

    /** The request that gives the last drill taken again. */
    DrillRequest lastTaken() {
        return request(next - 1);
    }

    /** Also drops a drill that is ready. */
    void cancel() {
        engineCall.cancel();
        waiting = null;
        ready = null;
    }

    private DrillRequest request(int number) {
        return new DrillRequest(technique, game, number);
    }

    private void receive(Optional<Drill> drill) {
        Consumer<Optional<Drill>> taker = waiting;

        waiting = null;
        ready = taker == null ? drill.orElse(null) : null;
        if (taker != null) {
            next += drill.isPresent() ? 1 : 0;
            taker.accept(drill);
        }
    }
}
