package brassatlas.app.live;

import brassatlas.game.Attempt;
import brassatlas.game.Board;
import brassatlas.game.Crossing;
import brassatlas.game.Event;
import brassatlas.game.Finish;
import brassatlas.game.Interruption;
import brassatlas.game.Mode;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.proof.Technique;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Level;
import brassatlas.store.Backup;
import brassatlas.store.Conflict;
import brassatlas.store.Library;
import brassatlas.store.Recording;
import brassatlas.store.Save;
import brassatlas.store.SaveSlot;
import brassatlas.store.SaveStatus;
import brassatlas.store.TextFile;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One board, from its opening to its leaving. Every change is saved before its method returns, and a command that does
 * not apply in the present state does nothing.
 */
public final class LiveBoard {
    /** What the board's {@code data-state} says. */
    public enum State {
        PLAYING,
        PAUSED,
        /** The challenge is lost. */
        FAILED,
        SOLVED
    }

    private final Library library;

    private final Origin origin;
    private final LiveAttempt live;
    private final Autosave autosave;

    private Consumer<@Nullable Event> listener = step -> {};

    private @Nullable Recording recording;
    private boolean firstFinish;
    private boolean agreedToAssistance;
    private boolean longLookStored;
    private boolean left;

    private LiveBoard(Library library, Verdict.Proved proved, Origin origin) {
        this.library = library;

        this.origin = origin;
        SaveSlot slot = library.slot(origin, proved.puzzle());
        live = new LiveAttempt(proved, origin, slot.code(), library.time());
        autosave = new Autosave(library, slot, live);
    }

    /** Starts the clock, so call it when the board is shown. {@link #saveStatus} tells of a save that cannot be read. */
    public static LiveBoard open(Library library, Verdict.Proved proved, Origin origin) {
        LiveBoard liveBoard = new LiveBoard(library, proved, origin);
        liveBoard.takeUp();
        return liveBoard;
    }

    /** The listener runs after every change but the passing of time. It is given the player's step, where there was one. */
    public void onChange(Consumer<@Nullable Event> listener) {
        this.listener = listener;
    }

    /** Takes a rating that has come after the opening. */
    public void rate(Level level, List<Technique> techniques) {
        live.rate(level, techniques);
    }

    public Verdict.Proved proved() {
        return live.proved();
    }

    public Origin origin() {
        return origin;
    }

    /** The teacher's set that this board belongs to, as {@link #joinSet} was last told. */
    public Optional<String> set() {
        return Optional.of(live.teachersSet()).filter(set -> !set.isEmpty());
    }

    /** Stores the set with the board, in place of any other. An empty text takes the board out of its set. */
    public void joinSet(String set) {
        autosave.catchUp();
        if (!set.equals(live.teachersSet())) {
            live.joinSet(set);
            autosave.store();
            listener.accept(null);
        }
    }

    public Board board() {
        return live.history().board();
    }

    /** Changes with every move, Undo and Redo, here or taken over from another tab, and never comes back. */
    public int revision() {
        return live.revision();
    }

    /** The time, mode, hints, mistakes, assistance and interruption, as of now. */
    public Attempt attempt() {
        return live.attempt();
    }

    public State state() {
        Attempt attempt = live.untimed();
        if (attempt.isSolved()) {
            return State.SOLVED;
        }
        if (attempt.isLost()) {
            return State.FAILED;
        }
        return attempt.phase() == Attempt.Phase.PAUSED ? State.PAUSED : State.PLAYING;
    }

    // Moves

    /** Takes a step: a move, Undo, Redo, Suppose, Keep, Drop or Restart. Returns whether the board changed. */
    public boolean play(Event step) {
        if (!takesInput() || !live.apply(step)) {
            return false;
        }
        if (step != Event.Mark.UNDO && step != Event.Mark.REDO) {
            library.activity().noteMove();
        }
        stepped(step);
        return true;
    }

    public boolean canUndo() {
        return takesInput() && live.history().canUndo();
    }

    public boolean canRedo() {
        return takesInput() && live.history().canRedo();
    }

    /** Undoes, in one go, every move since the last correct board. Redo brings them back one by one. */
    public void backToCorrect() {
        int undos = takesInput() && !withholdsVerdicts() ? live.history().undosToCorrect(proved().answer()) : 0;
        for (int i = 0; i < undos; i++) {
            live.apply(Event.Mark.UNDO);
        }
        if (undos > 0) {
            stepped(Event.Mark.UNDO);
        }
    }

    public boolean canSuppose() {
        return takesInput() && !board().isSupposing();
    }

    /** In a challenge, nothing may say whether a supposition is right: no mark, count, Check, hint or finish. */
    public boolean withholdsVerdicts() {
        return board().isSupposing() && attempt().mode() == Mode.CHALLENGE;
    }

    /** The part of the board that may be set against the answer. */
    public Board judgedBoard() {
        return withholdsVerdicts() ? board().committed() : board();
    }

    public void toggleCrossing(Crossing crossing) {
        boolean was = board().isCrossedOut(crossing);
        // A journal's crossings alternate, so it takes two to cross out again what Drop or Restart brought back.
        while (takesInput() && board().isCrossedOut(crossing) == was) {
            live.apply(crossing);
        }
        change(takesInput(), attempt());
    }

    /** Starts on the empty board after a finish or a lost challenge. The finish that is stored stands. */
    public void playAgain() {
        if (isActive() && (state() == State.SOLVED || state() == State.FAILED)) {
            beginNext();
            listener.accept(null);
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
            live.setInView(false);
            autosave.storeClock();
            listener.accept(null);
        }
    }

    /** Also for a return from the back-forward cache. */
    public void pageShown() {
        live.setInView(!left);
        storageChanged();
    }

    /** For every storage event: it is cheap where the event was about something else. */
    public void storageChanged() {
        if (!left && autosave.catchUp()) {
            listener.accept(null);
        }
    }

    /** For each second that passes: stores what no event would, since a page may end without one. */
    public void tick() {
        if (!left && live.isALongLook() && !longLookStored) {
            longLookStored = true;
            autosave.store();
            listener.accept(null);
        } else if (!left && autosave.status().isRefusal()) {
            autosave.retry();
            listener.accept(null);
        }
    }

    /** Closes the board. A chart's attempt with no move made is discarded. */
    public void leave() {
        if (left) {
            return;
        }
        left = true;
        live.setInView(false);
        autosave.catchUp();
        live.interrupt(Interruption.LEFT);
        Save save = live.save();
        boolean nothingToRemember =
                save.attempt().equals(Attempt.FIRST.givenUp()) && save.journal().isEmpty();
        if (nothingToRemember && !autosave.isBlocked() && autosave.conflict() == null) {
            autosave.discard();
        } else {
            autosave.storeClock();
        }
    }

    /** After {@link #leave}: deletes the save of a board that holds no move and no finish. */
    public void discardIfUntouched() {
        if (live.isUntouched()
                && live.finish() == null
                && autosave.conflict() == null
                && autosave.status() == SaveStatus.SAVED) {
            autosave.discard();
        }
    }

    // Assistance and the challenge

    /** Whether assistance would cost this attempt its time, so that the player must agree first. */
    public boolean mustAskBeforeAssistance() {
        return isChart() && !isPractice() && !attempt().assisted() && !agreedToAssistance;
    }

    /** Agreeing costs nothing: the attempt is assisted only once something has been shown. */
    public void agreeToAssistance() {
        agreedToAssistance = true;
    }

    public void noteHint() {
        change(takesInput() && live.apply(Event.Mark.HINT), attempt().assistedBy(1));
    }

    /** For Check, Fill notes and the list of combinations. */
    public void noteAssistance() {
        change(takesInput() && !attempt().assisted(), attempt().assistedBy(0));
    }

    /** Enters digits that were found on paper, as one move. They count as assistance, and leave no time to race with. */
    public void copyIn(Move digits) {
        change(takesInput(), attempt().assistedBy(0).interrupted(Interruption.COPIED));
        play(digits);
    }

    public boolean canChooseMode() {
        return !isChart() && live.isUntouched();
    }

    public void chooseChallenge(boolean challenge) {
        change(canChooseMode(), attempt().played(challenge ? Mode.CHALLENGE : Mode.RELAXED, 0));
    }

    /** Goes on relaxed, wherever a challenge has come to. */
    public void leaveChallenge() {
        Mode relaxed = live.isUntouched() ? Mode.RELAXED : Mode.CARRIED_ON;
        change(
                attempt().mode() == Mode.CHALLENGE && state() != State.SOLVED,
                attempt().played(relaxed, attempt().mistakes()));
    }

    // Records

    public Standing standing() {
        return isPractice() ? Standing.PRACTICE : Standing.of(origin, attempt());
    }

    /** The finish that stands for this board, from this attempt or an earlier one. */
    public Optional<Finish> standingFinish() {
        return Optional.ofNullable(live.finish());
    }

    /** Whether the finish on show was played since the board was opened, and is the board's first. */
    public boolean isFirstFinish() {
        return firstFinish;
    }

    /** The log of the finish on show, unless it has had to make room or is from before logs were kept. */
    public Optional<Recording> recording() {
        return Optional.ofNullable(recording);
    }

    // Saving

    /** Why this board, or anything else on the page, is not being saved. */
    public SaveStatus saveStatus() {
        return autosave.status();
    }

    /** A reload would end a chart's practice or its right to claim, and would lose moves that are not saved. */
    public boolean losesNothingByReload() {
        return !(origin() instanceof Origin.Chart) && !library.holdsAnything();
    }

    /** Deletes the damaged or newer save that stands in this board's way, at the player's wish. */
    public void replaceUnreadableSave() {
        if (autosave.isBlocked()) {
            autosave.replaceUnreadable();
            listener.accept(null);
        }
    }

    /** This board's progress. It works whatever the state of storage. */
    public TextFile download() {
        return isPractice() ? Backup.ofSaved(library, origin.id()) : Backup.ofLive(library, copy());
    }

    /** The board as it stands, to live on elsewhere. A finish has its moves, where they are still kept. */
    public Save copy() {
        live.noteFork();
        autosave.storeClock();
        return recording == null
                ? live.save()
                : live.save().with(recording.save().journal());
    }

    /** While there is one, the board takes no input. The same object is returned until something changes. */
    public Optional<Conflict> conflict() {
        return Optional.ofNullable(autosave.conflict());
    }

    public void resolveConflict(boolean keepHere) {
        autosave.resolve(keepHere);
        listener.accept(null);
    }

    private boolean isChart() {
        return origin instanceof Origin.Chart;
    }

    private boolean isPractice() {
        return !autosave.isOn();
    }

    private boolean isActive() {
        return !left && autosave.conflict() == null;
    }

    private boolean takesInput() {
        return isActive() && state() == State.PLAYING;
    }

    private void change(boolean allowed, Attempt changed) {
        if (allowed && !left) {
            live.set(changed);
            autosave.store();
            listener.accept(null);
        }
    }

    /** Takes the board up as it was left. A finished chart opens empty, for practice or for another attempt. */
    private void takeUp() {
        boolean reopened = autosave.load();
        if (state() != State.SOLVED) {
            if (reopened && !live.isOnlyALook()) {
                live.interrupt(Interruption.REOPENED);
            }
            autosave.store();

        } else if (isChart() && autosave.conflict() == null) {
            beginNext();
        } else {
            recording = library.recordings().behind(live.save()).orElse(null);
        }
    }

    private void beginNext() {
        if (live.save().hasChartTime()) {
            autosave.switchOff();
        }
        recording = null;
        firstFinish = false;
        agreedToAssistance = false;
        longLookStored = false;
        live.beginNext();
        autosave.store();
    }

    /** Ends the attempt whose board has just been solved, and stores all that comes of it. */
    private void finish() {
        Finish earlier = live.finish();
        live.solve();
        Save played = live.save();
        autosave.store();
        // Another tab may have stored its finish first.
        boolean stands = !Objects.equals(played.finish(), earlier) && Objects.equals(played.finish(), live.finish());
        recording = new Recording(stands ? live.save() : played, proved().puzzle());
        firstFinish = stands && earlier == null;
        library.recordings().noteLatest(recording);
    }

    private void stepped(Event step) {
        if (board().isSolved() && !withholdsVerdicts()) {
            finish();
        } else {
            autosave.store();
        }
        if (state() == State.SOLVED) {
            // Not before: a browser may put this to the player, while the clock runs.
            library.askToKeep();
        }
        listener.accept(step);
    }
}
