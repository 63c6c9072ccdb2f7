package brassatlas.app.play;

import static brassatlas.text.Message.translated;

import brassatlas.app.EngineCall;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.Settings;
import brassatlas.app.live.LiveBoard;
import brassatlas.engine.HintMemory;
import brassatlas.engine.HintRequest;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.proof.Hint;
import brassatlas.proof.HintReply;
import brassatlas.puzzle.Signs;
import brassatlas.text.HintPanelWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A hint from the first press to Apply. It belongs to one revision of one live board, and ends with it. */
public final class HintFlow {
    /** How far a hint has come. */
    public enum Stage {
        CLOSED,
        THINKING,
        /** Says where to look. */
        POINTING,
        /** Shows the steps, and offers Apply. */
        EXPLAINING,
        /** Some entry is wrong. */
        RECHECK,
        STALLED,
        ENGINE_FAILED;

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
    private Stage stage = Stage.CLOSED;
    private final EngineCall engineCall;
    private final HintMemory memory;
    private @Nullable Hint hint;
    private int revision;
    private boolean pressedAgain;
    private boolean unfolded;
    private int step;

    HintFlow(Services services, LiveBoard liveBoard) {
        this.services = services;
        this.engineCall = new EngineCall(services);
        this.liveBoard = liveBoard;
        this.memory = services.hintMemory();
    }

    public Stage stage() {
        return revision == liveBoard.revision() ? stage : Stage.CLOSED;
    }

    public boolean isOpen() {
        return stage() != Stage.CLOSED;
    }

    /** While pointing or explaining. */
    public Hint hint() {
        return Objects.requireNonNull(hint);
    }

    /** The steps on show. The last is never folded away, since it is the conclusion. */
    public List<Hint.Explanation> steps() {
        List<Hint.Explanation> all = hint().steps();
        List<Hint.Explanation> shown = new ArrayList<>(all.subList(0, all.size() - 1));
        shown.removeIf(candidate -> candidate.folded() && !unfolded);
        shown.add(all.get(all.size() - 1));
        return shown;
    }

    public int foldedCount() {
        return hint().steps().size() - steps().size();
    }

    /** Counts from 0 within {@link #steps}. */
    public int stepIndex() {
        return step;
    }

    public Hint.Explanation step() {
        return steps().get(step);
    }

    /** The lesson that teaches the step on show. */
    public Route lesson() {
        return Route.lesson(step().technique(), step().track());
    }

    public boolean isOnLastStep() {
        return step == steps().size() - 1;
    }

    /** Goes forwards or back through the steps. */
    public void turn(int by) {
        if (stage() == Stage.EXPLAINING) {
            step = Math.max(0, Math.min(steps().size() - 1, step + by));
            memory.read(hint(), hint().steps().indexOf(step()) + 1);
            services.host()
                    .announce(HintPanelWords.spokenStep(
                            step, steps().size(), step(), liveBoard.board().puzzle()));
        }
    }

    public void unfold() {
        unfolded = true;
        step = 0;
        turn(0);
    }

    /** Whether the step on show ends a leg whose result can be written into the notes. */
    public boolean canNote() {
        return stage() == Stage.EXPLAINING && !step().progress().notes().isEmpty();
    }

    /** Writes what is proved so far into the notes as one move, which ends the hint. */
    public void note() {
        if (canNote()) {
            int[] kept = new int[liveBoard.board().puzzle().cellCount()];
            step().progress().notes().forEach(mark -> kept[mark.cell()] = mark.kept());
            close();
            liveBoard.play(Edits.keepNotes(liveBoard.board(), kept));
        }
    }

    /** How the player has × and ÷ written. */
    public Signs signs() {
        return services.settings().signs();
    }

    /** Makes the hint's one change. It does nothing on any board but the one that the hint was made for. */
    public void apply() {
        if (stage() != Stage.EXPLAINING) {
            return;
        }
        Hint.Conclusion conclusion = hint().conclusion();
        List<Integer> cell = List.of(conclusion.cell());
        close();
        liveBoard.play(
                conclusion.kind() == Hint.Kind.ENTER_DIGIT
                        ? Edits.enter(
                                liveBoard.board(),
                                cell,
                                conclusion.digit(),
                                services.settings().isOn(Settings.Switch.NOTE_CLEANUP))
                        : Edits.toggleNote(liveBoard.board(), cell, conclusion.digit()));
    }

    /** Returns whether it was open. */
    public boolean close() {
        boolean wasOpen = isOpen();
        engineCall.cancel();
        hint = null;
        stage = Stage.CLOSED;
        return wasOpen;
    }

    /** The worker words a hint, so after a change of language it is asked again. The player keeps their place. */
    public void reword() {
        if (stage() == Stage.THINKING) {
            ask();
        } else if (stage() == Stage.POINTING || stage() == Stage.EXPLAINING) {
            Board board = liveBoard.board();
            engineCall.ask(
                    memory.request(board.puzzle(), board.digits(), board::visibleNotes),
                    reply -> hint = (Hint) reply,
                    this::close);
        }
    }

    /** Each press shows more, and none applies anything. */
    void press() {
        switch (stage()) {
            case THINKING -> pressedAgain = true;
            case POINTING -> explain();
            case EXPLAINING -> turn(1);
            case CLOSED, RECHECK, STALLED, ENGINE_FAILED -> ask();
        }
    }

    private void ask() {
        close();
        Board board = liveBoard.board();
        revision = liveBoard.revision();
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
        if (stage() != Stage.THINKING) {
            return;
        }
        if (!(reply instanceof Hint found)) {
            liveBoard.noteAssistance();
            stop(reply == HintReply.NoHint.WRONG_ENTRY ? Stage.RECHECK : Stage.STALLED);
            return;
        }
        hint = found;
        stage = Stage.POINTING;
        liveBoard.noteHint();
        services.host().announce(found.pointer());
        if (pressedAgain) {
            explain();
        }
    }

    private void explain() {
        stage = Stage.EXPLAINING;
        unfolded = false;
        step = 0;
        turn(0);
    }

    private void stop(Stage reason) {
        stage = reason;
        services.host().announce(reason.withoutHint());
    }
}
