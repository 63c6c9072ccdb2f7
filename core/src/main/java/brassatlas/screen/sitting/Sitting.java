package brassatlas.screen.sitting;

import brassatlas.engine.Verdict;
import brassatlas.play.Board;
import brassatlas.play.Mode;
import brassatlas.play.Move;
import brassatlas.play.Origin;
import brassatlas.records.Attempt;
import brassatlas.records.Claim;
import brassatlas.records.Finish;
import brassatlas.records.Names;
import brassatlas.records.Standing;
import brassatlas.records.TextFile;
import brassatlas.save.Conflict;
import brassatlas.save.Document;
import brassatlas.save.Library;
import brassatlas.save.SaveStatus;
import brassatlas.save.Slot;
import java.util.Objects;
import java.util.Optional;

/**
 * One board, from its opening to its leaving. Every change is saved before its method returns, and a command that does
 * not apply in the present state does nothing.
 */
public final class Sitting {
    /** What the board's {@code data-state} says. */
    public enum State {
        PLAYING,
        PAUSED,
        /** The challenge is lost. */
        FAILED,
        SOLVED
    }

    private final Library library;
    private final Verdict.Proved proved;
    private final Origin origin;
    private final Run run;
    private final Keeper keeper;
    private final ClaimRecorder recorder = new ClaimRecorder();
    private Runnable listener = () -> {};
    private boolean claimable;
    private boolean left;

    private Sitting(Library library, Verdict.Proved proved, Origin origin) {
        this.library = library;
        this.proved = proved;
        this.origin = origin;
        Slot slot = library.slot(origin, proved.puzzle());
        run = new Run(proved, origin, slot.code(), library.time());
        keeper = new Keeper(slot, run, proved.puzzle(), isChart());
    }

    /** Starts the clock, so call it when the board is shown. {@link #saveStatus} tells of a save that cannot be read. */
    public static Sitting open(Library library, Verdict.Proved proved, Origin origin) {
        Sitting sitting = new Sitting(library, proved, origin);
        sitting.keeper.open();
        return sitting;
    }

    /** The listener runs after every change but the passing of time. */
    public void onChange(Runnable listener) {
        this.listener = listener;
    }

    public Verdict.Proved proved() {
        return proved;
    }

    public Origin origin() {
        return origin;
    }

    public Board board() {
        return run.history().board();
    }

    /** Changes with every move, Undo and Redo, here or taken over from another tab, and never comes back. */
    public int revision() {
        return run.revision();
    }

    /** The time, mode, hints, mistakes, assistance and interruption, as of now. */
    public Attempt attempt() {
        return run.attempt();
    }

    public State state() {
        Attempt attempt = attempt();
        if (attempt.isSolved()) {
            return State.SOLVED;
        }
        if (attempt.isLost()) {
            return State.FAILED;
        }
        return attempt.phase() == Attempt.Phase.PAUSED ? State.PAUSED : State.PLAYING;
    }

    // Moves

    /** Returns whether the board changed. */
    public boolean play(Move move) {
        Board before = board();
        if (!takesInput() || !run.play(move)) {
            return false;
        }
        library.activity().noteMove();
        moved(before);
        return true;
    }

    public void restart() {
        play(board().moveTo(Board.empty(proved.puzzle())));
    }

    public boolean canUndo() {
        return takesInput() && run.history().canUndo();
    }

    public boolean canRedo() {
        return takesInput() && run.history().canRedo();
    }

    public void undo() {
        undo(canUndo() ? 1 : 0);
    }

    public void redo() {
        if (canRedo()) {
            Board before = board();
            run.redo();
            moved(before);
        }
    }

    /** Undoes, in one go, every move since the last correct board. Redo brings them back one by one. */
    public void backToCorrect() {
        undo(takesInput() ? run.history().undosToCorrect(proved.answer()) : 0);
    }

    /** Starts on the empty board after a finish or a lost challenge. The finish that is stored stands. */
    public void playAgain() {
        if (isActive() && (state() == State.SOLVED || state() == State.FAILED)) {
            claimable = false;
            keeper.playAgain();
            listener.run();
        }
    }

    // The clock and the page

    public boolean canPause() {
        return !isChart() && takesInput();
    }

    public void pause() {
        change(canPause(), attempt().in(Attempt.Phase.PAUSED));
    }

    public void resume() {
        change(state() == State.PAUSED, attempt().in(Attempt.Phase.RUNNING));
    }

    public void pageHidden() {
        if (!left) {
            run.setInView(false);
            keeper.storeClock();
            listener.run();
        }
    }

    /** Also for a return from the back-forward cache. */
    public void pageShown() {
        run.setInView(!left);
        storageChanged();
    }

    /** For every storage event: it is cheap where the event was about something else. */
    public void storageChanged() {
        if (!left && keeper.catchUp()) {
            listener.run();
        }
    }

    /** Ends the sitting. Going back to the atlas with no move made discards a chart's attempt. */
    public void leave(boolean toAtlas) {
        if (!left) {
            left = true;
            run.setInView(false);
            keeper.leave(toAtlas);
        }
    }

    /** After {@link #leave}: deletes the save of a board that holds no move and no finish. */
    public void discardIfUntouched() {
        keeper.discardIfUntouched();
    }

    /** True once for each player: when they are first to be told that a chart's clock never stops. */
    public boolean takeClockNotice() {
        Document told = library.document("clock-notice", 1);
        boolean due = isChart() && !keeper.isPractice() && told.read().isEmpty();
        if (due) {
            told.write("told");
        }
        return due;
    }

    // Assistance and the challenge

    /** Whether assistance would cost this attempt its time, so that the player must agree first. */
    public boolean mustAskBeforeAssistance() {
        return isChart() && !keeper.isPractice() && !attempt().assisted();
    }

    public void noteHint() {
        change(takesInput(), attempt().assistedBy(1));
    }

    /** For Check, Fill notes and the list of combinations. */
    public void noteAssistance() {
        change(takesInput() && !attempt().assisted(), attempt().assistedBy(0));
    }

    public boolean canChooseMode() {
        return !isChart() && run.isUntouched();
    }

    public void chooseChallenge(boolean challenge) {
        change(canChooseMode(), attempt().played(challenge ? Mode.CHALLENGE : Mode.RELAXED, 0));
    }

    public void carryOnRelaxed() {
        change(
                state() == State.FAILED,
                attempt().played(Mode.CARRIED_ON, attempt().mistakes()));
    }

    // Records

    public Standing standing() {
        return keeper.isPractice() ? Standing.PRACTICE : Standing.of(origin, attempt());
    }

    /** The finish that stands for this board, from this attempt or an earlier one. */
    public Optional<Finish> standingFinish() {
        return Optional.ofNullable(run.finish());
    }

    /** Whether this sitting finished a chart in a way that can claim, and faster than the fastest then known. */
    public boolean canClaim() {
        return claimable;
    }

    /** Enters the time among those known here, and remembers the name, which {@link Names#isFit} must accept. */
    public Claim claim(String name) {
        if (!claimable || !Names.isFit(name) || !(origin instanceof Origin.Chart chart)) {
            throw new IllegalStateException("Nothing can be claimed under this name");
        }
        Claim claim = recorder.claim(chart.number(), name);
        library.knownTimes().enterOwn(claim.time());
        return claim;
    }

    // Saving

    /** Practice, which has nothing to save, reports {@code SAVED}. */
    public SaveStatus saveStatus() {
        return keeper.status();
    }

    /** A reload would end a chart's practice or its right to claim, and would lose moves that are not saved. */
    public boolean losesNothingByReload() {
        return !(origin() instanceof Origin.Chart) && saveStatus() == SaveStatus.SAVED;
    }

    /** Deletes the damaged or newer save that stands in this board's way, at the player's wish. */
    public void replaceUnreadableSave() {
        if (saveStatus() == SaveStatus.DAMAGED || saveStatus() == SaveStatus.NEWER) {
            keeper.replaceUnreadable();
            listener.run();
        }
    }

    /** This board's progress. It works whatever the state of storage. */
    public TextFile download() {
        return keeper.download();
    }

    /** While there is one, the board takes no input. The same object is returned until something changes. */
    public Optional<Conflict> conflict() {
        return Optional.ofNullable(keeper.conflict());
    }

    public void resolveConflict(boolean keepHere) {
        keeper.resolve(keepHere);
        listener.run();
    }

    private boolean isChart() {
        return origin instanceof Origin.Chart;
    }

    private boolean isActive() {
        return !left && keeper.conflict() == null;
    }

    private boolean takesInput() {
        return isActive() && state() == State.PLAYING;
    }

    private void change(boolean allowed, Attempt changed) {
        if (allowed && !left) {
            run.set(changed);
            keeper.store();
            listener.run();
        }
    }

    private void undo(int moves) {
        Board before = board();
        for (int i = 0; i < moves; i++) {
            run.undo();
        }
        if (moves > 0) {
            moved(before);
        }
    }

    private void moved(Board before) {
        long now = attempt().millis();
        long millis = standing() == Standing.CAN_CLAIM ? recorder.record(before, board(), now) : now;
        if (board().isSolved()) {
            finish(millis);
        } else {
            keeper.store();
        }
        if (state() == State.SOLVED) {
            // Not before: a browser may put this to the player, while the clock runs.
            library.askToKeep();
        }
        listener.run();
    }

    private void finish(long millis) {
        boolean first = run.finish() == null;
        run.solve(millis);
        Finish own = run.finish();
        keeper.store();
        if (first && Objects.equals(own, run.finish())) {
            library.activity().noteFinish(run.save(), proved.puzzle());
        }
        claimable = origin instanceof Origin.Chart chart
                && standing() == Standing.CAN_CLAIM
                && recorder.fitsInAClaim()
                && library.knownTimes().isBeatenBy(chart.number(), millis);
    }
}
