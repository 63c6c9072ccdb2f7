package brassatlas.app.play;

import brassatlas.app.EngineCall;
import brassatlas.app.Services;
import brassatlas.engine.HintRequest;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.game.Moment;
import brassatlas.proof.Hint;
import brassatlas.proof.HintReply;
import brassatlas.puzzle.Grid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Asks the engine, one moment at a time, for the easiest step that was open. The finish and the review both use it. */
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
    private final Grid answer;

    /** By board, since the wrong entries of one move share theirs. */
    private final Map<Board, HintReply> replies = new HashMap<>();

    private boolean failed;

    public EasiestSteps(Services services, List<Moment> moments, Grid answer) {
        this.engineCall = new EngineCall(services);
        this.moments = moments;
        this.answer = answer;
    }

    /** Asks about this moment first, and then about the others. */
    public void ask(int index) {
        failed = false;
        for (int ahead = 0; ahead < moments.size(); ahead++) {
            int next = (index + ahead) % moments.size();
            Board seen = moments.get(next).board();
            if (!replies.containsKey(seen)) {
                // Nothing follows from a wrong entry, so the step is sought without them.
                Board sound = seen.after(Edits.erase(seen, seen.wrongEntries(answer)));
                engineCall.ask(
                        HintRequest.of(sound.puzzle(), sound.digits(), sound::visibleNotes),
                        reply -> {
                            replies.put(seen, reply);
                            ask(next);
                        },
                        () -> failed = true);
                return;
            }
        }
    }

    public State state(int index) {
        if (replies.containsKey(moments.get(index).board())) {
            return hint(index).isPresent() ? State.FOUND : State.NONE;
        }
        return failed ? State.ENGINE_FAILED : State.ASKING;
    }

    public Optional<Hint> hint(int index) {
        return replies.get(moments.get(index).board()) instanceof Hint hint ? Optional.of(hint) : Optional.empty();
    }

    /** The page that carries the step's idea, and gives the step its name wherever it is spoken of. */
    public Optional<Hint.Explanation> idea(int index) {
        return hint(index).map(Hint::key);
    }

    public void cancel() {
        engineCall.cancel();
    }
}
