package brassatlas.app.live;

import brassatlas.game.Attempt;
import brassatlas.game.Board;
import brassatlas.game.Claim;
import brassatlas.game.Clock;
import brassatlas.game.Event;
import brassatlas.game.Finish;
import brassatlas.game.History;
import brassatlas.game.Interruption;
import brassatlas.game.Mode;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.game.Time;
import brassatlas.game.Turn;
import brassatlas.proof.Technique;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Level;
import brassatlas.store.Journal;
import brassatlas.store.Packed;
import brassatlas.store.Save;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An attempt under way: its journal, the history that this leads to, and a running clock. It knows no storage. */
final class LiveAttempt {
    private static final int FORKS_KEPT = 8;

    /** A chart that lay hidden for this long without a move was closed, and not just glanced away from. */
    private static final int CLOSED_AFTER_MILLIS = 5 * 60_000;

    private Verdict.Proved proved;
    private final Origin origin;
    private final String code;
    private final Time time;
    private History history;
    private Journal journal = Journal.EMPTY;

    /** The time of the journal's last event. */
    private int logged;

    private Attempt attempt = Attempt.FIRST;
    private Clock clock;

    /** Runs only while the board is in view. */
    private Clock look;

    private @Nullable Finish finish;

    /** The wall clock when the attempt was solved, which stays its date however much later it is stored or sent. */
    private long solvedAt;

    private String forks = "";
    private String teachersSet = "";
    private int revision;
    private boolean inView = true;
    private long hiddenAt;

    LiveAttempt(Verdict.Proved proved, Origin origin, String code, Time time) {
        this.proved = proved;
        this.origin = origin;
        this.code = code;
        this.time = time;
        history = new History(proved.puzzle());
        clock = clockAt(0);
        look = freshLook();
    }

    Verdict.Proved proved() {
        return proved;
    }

    void rate(Level level, List<Technique> techniques) {
        proved = new Verdict.Proved(proved.puzzle(), proved.answer(), level, techniques);
    }

    String teachersSet() {
        return teachersSet;
    }

    void joinSet(String set) {
        teachersSet = set;
    }

    History history() {
        return history;
    }

    int revision() {
        return revision;
    }

    boolean isUntouched() {
        return history.isUntouched() && !attempt.isSolved();
    }

    /** A chart with no move made has no attempt yet: its clock is never stored, so no way of leaving can keep it. */
    boolean isOnlyALook() {
        return origin instanceof Origin.Chart && isUntouched();
    }

    boolean isALongLook() {
        return isOnlyALook() && lasting().interruption() == Interruption.LOOKED;
    }

    @Nullable
    Finish finish() {
        return finish;
    }

    Attempt attempt() {
        return attempt.at(clock.elapsedMillis());
    }

    /** With a stale time. Reading the clock is slow in a browser, and a drawing asks for the phase twenty times. */
    Attempt untimed() {
        return attempt;
    }

    /** The attempt as it is stored. */
    Attempt lasting() {
        return isOnlyALook() ? attempt.at(look.elapsedMillis()).givenUp() : attempt();
    }

    /** Changes all of the attempt but its time. */
    void set(Attempt changed) {
        attempt = changed;
        clock.setRunning(isTimed());
    }

    void interrupt(Interruption by) {
        attempt = attempt.interrupted(by);
    }

    void setInView(boolean shown) {
        if (inView && !shown) {
            hiddenAt = clock.elapsedMillis();
        }
        boolean reopened = shown && !inView && clock.elapsedMillis() - hiddenAt > CLOSED_AFTER_MILLIS;
        inView = shown;
        if (reopened && isOnlyALook()) {
            attempt = lasting().in(Attempt.Phase.RUNNING);
            clock = clockAt(0);
            look = freshLook();
        }
        clock.setRunning(isTimed());
        look.setRunning(shown);
    }

    /** Logs the event, and returns whether it applied. */
    boolean apply(Event event) {
        Board before = history.board();
        Event made = history.apply(event);
        if (made == null) {
            return false;
        }
        boolean step = made.isStep();
        // Times rise at each step, as a claim's must. A mere look has no time to keep.
        int now = isOnlyALook() ? 0 : (int) Math.min(clock.elapsedMillis(), Claim.MAX_MILLIS);
        int wait = Math.max(step ? 1 : 0, now - logged);
        journal = journal.with(wait, made);
        logged += wait;
        revision += step ? 1 : 0;
        if (attempt.mode() == Mode.CHALLENGE) {
            int mistakes = Math.min(
                    Mode.MISTAKE_LIMIT,
                    attempt.mistakes() + mistakesIn(new Turn(before, made, logged, history.board())));
            set(attempt.played(Mode.CHALLENGE, mistakes));
        }
        return true;
    }

    /** Ends the attempt at the move that has just solved the board. */
    void solve() {
        long millis = logged < Claim.MAX_MILLIS ? logged : clock.elapsedMillis();
        apply(Event.Mark.KEEP);
        attempt = attempt.in(Attempt.Phase.SOLVED);
        solvedAt = time.wallMillis();
        clock = clockAt(millis);
        finish = Finish.standing(origin, finish, new Finish(millis, attempt.assisted()));
    }

    /** Empties the board for another attempt, with a new clock. */
    void beginNext() {
        noteFork();
        history = new History(proved.puzzle());
        journal = Journal.EMPTY;
        logged = 0;
        attempt = attempt.next();
        clock = clockAt(0);
        look = freshLook();
        revision++;
    }

    /** Notes that a copy of the board as it now stands may live on elsewhere. */
    void noteFork() {
        Journal untimed = journal.withoutTimes();
        if (!untimed.isEmpty() && !attempt.isSolved() && !forks.contains(untimed.fingerprint())) {
            forks += untimed.fingerprint();
            forks = forks.substring(Math.max(0, forks.length() - FORKS_KEPT * Packed.CHECK_LENGTH));
        }
    }

    Save save() {
        String digits = history.board().digits().toString();
        return new Save(
                origin,
                code,
                proved.level(),
                attempt.isSolved() ? solvedAt : time.wallMillis(),
                digits,
                lasting(),
                finish,
                forks,
                journal,
                teachersSet);
    }

    /** Takes over a copy that has been verified. */
    void adopt(Save save) {
        boolean solved = save.attempt().isSolved();
        if (solved != attempt.isSolved()
                || (!solved && !save.journal().fingerprint().equals(journal.fingerprint()))) {
            journal = solved ? Journal.EMPTY : save.journal();
            history = journal.replay(proved.puzzle());
            if (solved) {
                history.apply(history.board().moveTo(save.board(proved.puzzle())));
            }
            logged = 0;
            journal.events().forEach(event -> logged = Math.max(logged, event.millis()));
            revision++;
        }
        attempt = save.attemptAt(time.wallMillis());
        if (attempt.phase() == Attempt.Phase.WAITING) {
            set(attempt.in(Attempt.Phase.RUNNING));
        } else {
            clock = clockAt(attempt.millis());
        }
        finish = save.finish();
        solvedAt = save.written();
        forks = save.forks();
        teachersSet = save.set();
    }

    /** A move counts once. Keep counts each wrong entry, or one supposition could test a whole board of guesses. */
    private int mistakesIn(Turn turn) {
        int wrong = turn.mistakes(proved.answer()).size();
        return turn.event() instanceof Move ? Math.min(1, wrong) : wrong;
    }

    private Clock clockAt(long millis) {
        Clock fresh = new Clock(time, origin instanceof Origin.Chart, millis);
        fresh.setRunning(isTimed());
        return fresh;
    }

    private Clock freshLook() {
        Clock fresh = new Clock(time, false, 0);
        fresh.setRunning(inView);
        return fresh;
    }

    private boolean isTimed() {
        boolean watched = inView || origin instanceof Origin.Chart;
        return watched && attempt.phase() == Attempt.Phase.RUNNING && !attempt.isLost();
    }
}
