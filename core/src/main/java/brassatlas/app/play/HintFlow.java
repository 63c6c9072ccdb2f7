package brassatlas.app.play;

import static brassatlas.text.Message.translated;

import brassatlas.app.EngineCall;
import brassatlas.app.Services;
import brassatlas.app.Settings;
import brassatlas.app.Walkthrough;
import brassatlas.app.live.LiveBoard;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.engine.HintMemory;
import brassatlas.engine.HintRequest;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.proof.Hint;
import brassatlas.proof.HintReply;
import brassatlas.store.Stalls;
import brassatlas.text.HintPanelWords;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A hint from the first press to Apply. It lives in the panel, and any change to the board closes it. One exists only
 * once its code has been downloaded, so the work that it defers, to keep it out of a first visit, runs at once.
 */
public final class HintFlow {
    /** How far a hint has come. */
    public enum Stage {
        THINKING,
        /** Says where to look. */
        POINTING,
        /** Shows the steps, and offers Apply. */
        EXPLAINING,
        /** Some entry is wrong. */
        RECHECK,
        STALLED,
        ENGINE_FAILED,
        ENDED;

        /** What the panel says while it has no hint to show. */
        public String withoutHint() {
            return translated(
                    switch (this) {
                        case RECHECK -> HintPanelWords.RECHECK;
                        case STALLED -> HintPanelWords.STALLED;
                        case ENGINE_FAILED -> HintPanelWords.ENGINE_FAILED;
                        default -> HintPanelWords.THINKING;
                    });
        }
    }

    private final Services services;
    private final LiveBoard liveBoard;
    private final Runnable close;
    private Stage stage = Stage.THINKING;
    private final EngineCall engineCall;
    private final HintMemory memory;
    private @Nullable Hint hint;

    private boolean pressedAgain;
    private @Nullable Walkthrough walk;

    HintFlow(Services services, LiveBoard liveBoard, Runnable close) {
        this.services = services;
        this.close = close;
        this.engineCall = new EngineCall(services);
        this.liveBoard = liveBoard;
        this.memory = services.hintMemory();
    }

    public Stage stage() {
        return stage;
    }

    /** While pointing or explaining. */
    public Hint hint() {
        return Objects.requireNonNull(hint);
    }

    /** While explaining. */
    public Walkthrough walk() {
        return Objects.requireNonNull(walk);
    }

    /** Goes forwards or back through the steps. */
    public void turn(int by) {
        if (stage == Stage.EXPLAINING) {
            walk().turn(by);
            memory.read(hint(), walk().place() + 1);
        }
    }

    /** Goes back out of a Why, and tells whether one was open. */
    boolean closeWhy() {
        return stage == Stage.EXPLAINING && walk().closeWhy();
    }

    /** Marks where to look, or the step on show, and returns whether there is either. */
    boolean mark(BoardView view) {
        if (stage == Stage.POINTING) {
            view.tone(hint().focus(), Tone.FOCUS);
        } else if (stage == Stage.EXPLAINING) {
            services.host().whenDownloaded(() -> view.explain(walk().step()));
        }
        return stage == Stage.POINTING || stage == Stage.EXPLAINING;
    }

    /** Whether the step on show ends a leg whose result can be written into the notes. */
    public boolean canNote() {
        return stage == Stage.EXPLAINING
                && walk().depth() == 0
                && !walk().step().progress().notes().isEmpty();
    }

    /** Writes what is proved so far into the notes as one move, which ends the hint. */
    public void note() {
        if (canNote()) {
            int[] kept = new int[liveBoard.board().puzzle().cellCount()];
            walk().step().progress().notes().forEach(mark -> kept[mark.cell()] = mark.kept());
            close.run();
            liveBoard.play(Edits.keepNotes(liveBoard.board(), kept));
        }
    }

    /** Makes the hint's one change. It does nothing on any board but the one that the hint was made for. */
    public void apply() {
        if (stage != Stage.EXPLAINING) {
            return;
        }
        Hint.Conclusion conclusion = hint().conclusion();
        List<Integer> cell = List.of(conclusion.cell());
        close.run();
        liveBoard.play(
                conclusion.kind() == Hint.Kind.ENTER_DIGIT
                        ? Edits.enter(
                                liveBoard.board(),
                                cell,
                                conclusion.digit(),
                                services.settings().isOn(Settings.Switch.NOTE_CLEANUP))
                        : Edits.toggleNote(liveBoard.board(), cell, conclusion.digit()));
    }

    /** The panel has closed. A late reply or a late press then does nothing. */
    void end() {
        engineCall.cancel();
        stage = Stage.ENDED;
    }

    /** The worker words a hint, so after a change of language it is asked again. The player keeps their place. */
    public void reword() {
        if (stage == Stage.THINKING) {
            ask();
        } else if (stage == Stage.POINTING || stage == Stage.EXPLAINING) {
            Board board = liveBoard.board();
            engineCall.ask(
                    memory.request(board.puzzle(), board.digits(), board::visibleNotes),
                    reply -> {
                        hint = (Hint) reply;
                        if (walk != null) {
                            walk.reword(hint.steps());
                        }
                    },
                    close);
        }
    }

    /** Each press shows more, and none applies anything. */
    void press() {
        switch (stage) {
            case THINKING -> pressedAgain = true;
            case POINTING -> explain();
            case EXPLAINING -> {
                if (walk().canTurn(1) || !closeWhy()) {
                    turn(1);
                }
            }
            case RECHECK, STALLED, ENGINE_FAILED -> ask();
            case ENDED -> {}
        }
    }

    void ask() {
        Board board = liveBoard.board();

        pressedAgain = false;
        // Even a wrong entry is left to the engine: a wait that only correct boards had would be a free Check.
        stage = Stage.THINKING;
        if (liveBoard.attempt().hints() == 0) {
            memory.forget();
        }
        HintRequest request = memory.request(board.puzzle(), board.digits(), board::visibleNotes);
        engineCall.ask(request, this::receive, () -> stop(Stage.ENGINE_FAILED));
    }

    private void receive(HintReply reply) {

        if (!(reply instanceof Hint found)) {
            liveBoard.noteAssistance();
            stop(reply == HintReply.NoHint.WRONG_ENTRY ? Stage.RECHECK : Stage.STALLED);
            return;
        }
        hint = found;
        stage = Stage.POINTING;
        liveBoard.noteHint();
        new Stalls(services.library())
                .note(liveBoard.origin(), liveBoard.board().puzzle(), found);
        services.host().announce(found.pointer());
        if (pressedAgain) {
            explain();
        }
    }

    private void explain() {
        stage = Stage.EXPLAINING;
        walk = new Walkthrough(services.host(), liveBoard.board().puzzle(), hint().steps());
        turn(0);
    }

    private void stop(Stage reason) {
        stage = reason;
        services.host().announce(reason.withoutHint());
    }
}
