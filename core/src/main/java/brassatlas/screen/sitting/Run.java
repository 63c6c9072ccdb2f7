package brassatlas.screen.sitting;

import brassatlas.engine.Verdict;
import brassatlas.play.Board;
import brassatlas.play.Clock;
import brassatlas.play.History;
import brassatlas.play.Mode;
import brassatlas.play.Move;
import brassatlas.play.Origin;
import brassatlas.play.Time;
import brassatlas.records.Attempt;
import brassatlas.records.Finish;
import brassatlas.records.Packed;
import brassatlas.save.Journal;
import brassatlas.save.Save;
import org.jspecify.annotations.Nullable;

/** The board, history and clock of a sitting: a {@link Save} come alive. It knows no storage. */
final class Run {
    private static final int FORKS_KEPT = 8;

    private final Verdict.Proved proved;
    private final Origin origin;
    private final String code;
    private final Time time;
    private History history;
    private Journal journal = Journal.EMPTY;
    private Attempt attempt = Attempt.FIRST;
    private Clock clock;
    private @Nullable Finish finish;
    private String forks = "";
    private int revision;
    private boolean inView = true;

    Run(Verdict.Proved proved, Origin origin, String code, Time time) {
        this.proved = proved;
        this.origin = origin;
        this.code = code;
        this.time = time;
        history = new History(proved.puzzle());
        clock = clockAt(0);
    }

    History history() {
        return history;
    }

    int revision() {
        return revision;
    }

    boolean isUntouched() {
        return journal.isEmpty() && !attempt.isSolved();
    }

    @Nullable
    Finish finish() {
        return finish;
    }

    Attempt attempt() {
        return attempt.at(clock.elapsedMillis());
    }

    /** Changes all of the attempt but its time. */
    void set(Attempt changed) {
        attempt = changed;
        clock.setRunning(isTimed());
    }

    void setInView(boolean inView) {
        this.inView = inView;
        clock.setRunning(isTimed());
    }

    /** Returns whether the move changed anything. */
    boolean play(Move move) {
        Board before = history.board();
        Move made = history.play(move);
        if (made.isEmpty()) {
            return false;
        }
        journal = journal.with(made);
        revision++;
        if (attempt.mode() == Mode.CHALLENGE && entersWrongDigit(before, made)) {
            set(attempt.played(Mode.CHALLENGE, attempt.mistakes() + 1));
        }
        return true;
    }

    void undo() {
        history.undo();
        journal = journal.withUndo();
        revision++;
    }

    void redo() {
        history.redo();
        journal = journal.withRedo();
        revision++;
    }

    void solve(long millis) {
        attempt = attempt.in(Attempt.Phase.SOLVED);
        clock = clockAt(millis);
        finish = Finish.standing(origin, finish, new Finish(millis, attempt.assisted()));
    }

    /** Empties the board for another attempt, with a new clock. */
    void begin(Attempt fresh) {
        noteFork();
        history = new History(proved.puzzle());
        journal = Journal.EMPTY;
        attempt = fresh;
        clock = clockAt(0);
        revision++;
    }

    /** Notes that a copy of the board as it now stands may live on elsewhere. */
    void noteFork() {
        if (!journal.isEmpty() && !attempt.isSolved() && !forks.contains(journal.fingerprint())) {
            forks += journal.fingerprint();
            forks = forks.substring(Math.max(0, forks.length() - FORKS_KEPT * Packed.CHECK_LENGTH));
        }
    }

    Save save() {
        String digits = history.board().digits().toString();
        return new Save(origin, code, proved.level(), time.wallMillis(), digits, attempt(), finish, forks, journal);
    }

    /** Takes over a copy that has been verified. */
    void adopt(Save save) {
        boolean solved = save.attempt().isSolved();
        if (solved != attempt.isSolved()
                || (!solved && !save.journal().fingerprint().equals(journal.fingerprint()))) {
            history = save.journal().replay(proved.puzzle());
            if (solved) {
                history.play(history.board().moveTo(save.board(proved.puzzle())));
            }
            journal = save.journal();
            revision++;
        }
        attempt = save.attemptAt(time.wallMillis());
        clock = clockAt(attempt.millis());
        finish = save.finish();
        forks = save.forks();
    }

    private boolean entersWrongDigit(Board before, Move move) {
        for (Move.Change change : move.changes()) {
            int digit = change.digit();
            if (digit != 0
                    && digit != before.digit(change.cell())
                    && digit != proved.answer().digit(change.cell())) {
                return true;
            }
        }
        return false;
    }

    private Clock clockAt(long millis) {
        Clock fresh = new Clock(time, origin instanceof Origin.Chart, millis);
        fresh.setRunning(isTimed());
        return fresh;
    }

    private boolean isTimed() {
        boolean watched = inView || origin instanceof Origin.Chart;
        return watched && attempt.phase() == Attempt.Phase.RUNNING && !attempt.isLost();
    }
}
