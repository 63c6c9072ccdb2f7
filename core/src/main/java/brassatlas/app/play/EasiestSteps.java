package brassatlas.app.play;

import brassatlas.app.EngineCall;
import brassatlas.app.Services;
import brassatlas.engine.HintRequest;
import brassatlas.game.Board;
import brassatlas.game.Moment;
import brassatlas.proof.Hint;
import brassatlas.proof.HintReply;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Asks the engine, one moment at a time, for the easiest step that was open. */
public final class EasiestSteps {
    /** What is known of a moment. */
    public enum State {
        ASKING,
        FOUND,
        /** Our techniques reach nothing there. */
        NONE,
        ENGINE_FAILED
    }

    private final EngineCall engineCall;
    private final List<Moment> moments;
    private final Map<Integer, HintReply> replies = new HashMap<>();
    private boolean failed;

    public EasiestSteps(Services services, List<Moment> moments) {
        this.engineCall = new EngineCall(services);
        this.moments = moments;
    }

    /** Asks about this moment first, and then about the others. */
    public void ask(int index) {
        failed = false;
        for (int ahead = 0; ahead < moments.size(); ahead++) {
            int next = (index + ahead) % moments.size();
            if (!replies.containsKey(next)) {
                Board board = moments.get(next).board();
                engineCall.ask(
                        HintRequest.of(board.puzzle(), board.digits(), board::visibleNotes),
                        reply -> {
                            replies.put(next, reply);
                            ask(next);
                        },
                        () -> failed = true);
                return;
            }
        }
    }

    public State state(int index) {
        if (replies.containsKey(index)) {
            return hint(index).isPresent() ? State.FOUND : State.NONE;
        }
        return failed ? State.ENGINE_FAILED : State.ASKING;
    }

    public Optional<Hint> hint(int index) {
        return replies.get(index) instanceof Hint hint ? Optional.of(hint) : Optional.empty();
    }

    /** The page that carries the step's idea. */
    public Optional<Hint.Explanation> idea(int index) {
        return hint(index).map(Hint::key);
    }

    public void cancel() {
        engineCall.cancel();
    }
}
