package brassatlas.app.play;

import brassatlas.app.EngineCall;
import brassatlas.app.Services;
import brassatlas.drawing.BoardView;
import brassatlas.engine.HintRequest;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.game.Moment;
import brassatlas.game.Origin;
import brassatlas.game.Pace;
import brassatlas.proof.Hint;
import brassatlas.proof.HintReply;
import brassatlas.puzzle.Grid;
import brassatlas.store.Recording;
import brassatlas.store.Stalls;
import brassatlas.text.Message;
import brassatlas.text.Translation;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A solve's moments, each with the easiest step that was open. The finish and the review both speak from it. */
public final class SolveReview {
    /** Every solve has its slowest entries. Only a pause this long is a sign of being stuck. */
    private static final int LONG_PAUSE_MILLIS = 20_000;

    /** What is known of a moment's easiest step. */
    public enum State {
        ASKING,
        FOUND,
        /** Our techniques reach nothing there. */
        NONE,
        ENGINE_FAILED
    }

    private final EngineCall engineCall;
    private final Pace pace;
    private final Grid answer;

    /** By board, since the wrong entries of one move share theirs. */
    private final Map<Board, HintReply> replies = new HashMap<>();

    private Translation repliedIn = Message.translation();
    private boolean failed;

    public SolveReview(Services services, Recording recording) {
        this.engineCall = new EngineCall(services);
        this.pace = recording.pace();
        this.answer = recording.answer();
    }

    public Pace pace() {
        return pace;
    }

    /** Shades the cells by how long they took. */
    public BoardView shade(BoardView view) {
        for (int cell = 0; cell < answer.cellCount(); cell++) {
            view.heat(cell, pace.heat(cell));
        }
        return view;
    }

    /** Call it while drawing: it asks the engine, one moment at a time, for whatever is on show and not yet known. */
    public Optional<Hint> easiest(Moment moment) {
        if (!repliedIn.equals(Message.translation())) {
            // The engine words its replies.
            repliedIn = Message.translation();
            engineCall.cancel();
            replies.clear();
        }
        Board seen = moment.board();
        if (!replies.containsKey(seen) && !failed && !engineCall.isUnderWay()) {
            engineCall.ask(request(seen, answer), reply -> replies.put(seen, reply), () -> failed = true);
        }
        return replies.get(seen) instanceof Hint hint ? Optional.of(hint) : Optional.empty();
    }

    /**
     * Finds the techniques behind a solve's long pauses, for the logbook and for what is advised next. The replies are
     * stored even if the player has moved on.
     */
    static void noteLongPauses(Services services, Recording solve) {
        Stalls stalls = new Stalls(services.library());
        Origin origin = solve.save().origin();
        stalls.noteFinish(origin, solve.puzzle());
        for (Moment moment : solve.pace().moments()) {
            if (moment.millis() >= LONG_PAUSE_MILLIS) {
                services.engine()
                        .ask(
                                request(moment.board(), solve.answer()),
                                reply -> {
                                    if (reply instanceof Hint step) {
                                        stalls.note(origin, solve.puzzle(), step);
                                    }
                                },
                                () -> {});
            }
        }
    }

    /** Nothing follows from a wrong entry, so the step is sought without them. */
    private static HintRequest request(Board seen, Grid answer) {
        Board sound = seen.after(Edits.erase(seen, seen.wrongEntries(answer)));
        return HintRequest.of(sound.puzzle(), sound.digits(), sound::visibleNotes);
    }

    /** The page that carries the easiest step's idea, and gives the step its name wherever it is spoken of. */
    public Optional<Hint.Explanation> idea(Moment moment) {
        return easiest(moment).map(Hint::key);
    }

    public State state(Moment moment) {
        if (replies.containsKey(moment.board())) {
            return replies.get(moment.board()) instanceof Hint ? State.FOUND : State.NONE;
        }
        return failed ? State.ENGINE_FAILED : State.ASKING;
    }

    /** Calls off what is being asked, and lets a failed engine be tried again. */
    public void cancel() {
        failed = false;
        engineCall.cancel();
    }
}
