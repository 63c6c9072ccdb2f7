package brassatlas.store;

import brassatlas.game.Aids;
import brassatlas.game.BoardId;
import brassatlas.game.Claim;
import brassatlas.game.History;
import brassatlas.game.KnownTime;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.game.Turn;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The player's own claims. Each is made afresh from its finish, so it can be made or renamed at any time. */
public final class OwnClaims {
    /** With a chart's name, the document that holds the time that was claimed as its record. */
    static final String PREFIX = "claim-";

    private final Library library;

    OwnClaims(Library library) {
        this.library = library;
    }

    /** How far the player has come on a board. */
    public Progress progress(BoardId board) {
        Save save = saveOf(board);
        return save == null ? Progress.NONE : Progress.of(save, library.time().wallMillis());
    }

    /** The finish that stands. Where its log is no longer kept, it comes without one. */
    public Optional<Recording> standingFinish(BoardId board) {
        return library.recordings()
                .find(Save.name(board.origin(), board.code()))
                .or(() -> lastFinish(board)
                        .filter(last ->
                                last.attempt().millis() == progress(board).millis()));
    }

    /** The solved board that the save holds, without its log. */
    public Optional<Recording> lastFinish(BoardId board) {
        Save save = saveOf(board);
        return save == null || !save.attempt().isSolved()
                ? Optional.empty()
                : MalformedException.orEmpty(() -> {
                    Puzzle puzzle = save.puzzle();
                    MalformedException.unless(save.board(puzzle).isSolved());
                    return new Recording(save.with(Journal.EMPTY), puzzle);
                });
    }

    /** Whether its claim bids for the chart's record. One that has done so still does, whatever faster time is known. */
    public boolean canClaim(Recording recording) {
        if (!(recording.save().origin() instanceof Origin.Chart chart)) {
            return false;
        }
        long millis = recording.attempt().millis();
        boolean earned = Standing.of(chart, recording.attempt()) == Standing.CAN_CLAIM
                && (library.knownTimes().isBeatenBy(chart.number(), millis) || isOwnFastest(chart, millis));
        if (!earned && nameOn(recording).isEmpty()) {
            return false;
        }
        int lastEntry = 0;
        for (int time : settledTimes(recording)) {
            lastEntry = Math.max(lastEntry, time);
        }
        return millis <= Claim.MAX_MILLIS && lastEntry == millis;
    }

    /** The name that this finish has been claimed under, as a record. */
    public Optional<String> nameOn(Recording recording) {
        return document(recording)
                .read()
                .flatMap(KnownTimes::read)
                .filter(time -> time.millis() == recording.attempt().millis())
                .map(KnownTime::name);
    }

    /** Makes the claim that is to be sent: remembers the name, and enters a record among the times known here. */
    public Claim claim(Recording recording, String name) {
        Claim claim = under(recording, name);
        claim.knownTime().ifPresent(time -> document(recording).write(KnownTimes.line(time)));
        library.knownTimes().rememberName(name);
        claim.knownTime().ifPresent(library.knownTimes()::enterOwn);
        return claim;
    }

    /** The claim as it reads under this name. It stores nothing. The time must be within {@link Claim#MAX_MILLIS}. */
    public Claim under(Recording recording, String name) {
        int millis = (int) Math.max(1, recording.attempt().millis());
        return new Claim(
                BoardId.of(recording.save().origin(), recording.puzzle()),
                name,
                millis,
                Aids.of(recording.attempt()),
                canClaim(recording),
                lastingEntries(recording, millis));
    }

    /** Storage may have taken the known time and refused the claim itself, which must not lose to its own time. */
    private boolean isOwnFastest(Origin.Chart chart, long millis) {
        KnownTimes known = library.knownTimes();
        return known.fastest(chart.number())
                .filter(time -> time.millis() == millis && known.ownName().equals(Optional.of(time.name())))
                .isPresent();
    }

    private @Nullable Save saveOf(BoardId board) {
        return library.store.latest(Save.name(board.origin(), board.code()));
    }

    private Document document(Recording recording) {
        return library.document(PREFIX + recording.name(), 1);
    }

    /** Only the entries that stayed, so that a link is short however the solve went, and keeps its slips private. */
    private static List<Claim.TimedMove> lastingEntries(Recording recording, int millis) {
        int[] settled = settledTimes(recording);
        Grid answer = recording.answer();
        List<Integer> cells = new ArrayList<>();
        for (int cell = 0; cell < settled.length; cell++) {
            if (!recording.puzzle().isGiven(cell)) {
                settled[cell] = Math.max(1, Math.min(settled[cell], millis));
                cells.add(cell);
            }
        }
        cells.sort((a, b) -> settled[a] - settled[b]);
        List<Claim.TimedMove> moves = new ArrayList<>();
        List<Move.Change> changes = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            int cell = cells.get(i);
            changes.add(new Move.Change(cell, answer.digit(cell), Digits.NONE));
            boolean last = i == cells.size() - 1;
            if (last || settled[cells.get(i + 1)] > settled[cell]) {
                // The finish may come after the last entry: at Keep in a challenge, or where the log has no times.
                moves.add(new Claim.TimedMove(last ? millis : settled[cell], Move.of(changes)));
                changes.clear();
            }
        }
        return moves;
    }

    /** When each cell's digit last changed. It is below 1 where the log does not say. */
    private static int[] settledTimes(Recording recording) {
        int[] settled = new int[recording.puzzle().cellCount()];
        for (Turn turn : History.turns(recording.puzzle(), recording.events())) {
            for (int cell : turn.after().enteredSince(turn.before())) {
                settled[cell] = turn.millis();
            }
        }
        return settled;
    }
}
