package brassatlas.store;

import brassatlas.game.Board;
import brassatlas.game.Claim;
import brassatlas.game.History;
import brassatlas.game.KnownTime;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.game.Turn;
import brassatlas.puzzle.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The player's own claims. Each is made afresh from its chart's recording, so it can be made or renamed at any time. */
public final class OwnClaims {
    /** With a chart's name, the document that holds its claimed time. */
    static final String PREFIX = "claim-";

    private final Library library;

    OwnClaims(Library library) {
        this.library = library;
    }

    /** A claim that was made stays, whatever faster time becomes known. */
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
        List<Claim.TimedMove> moves = entryChanges(recording);
        return millis <= Claim.MAX_MILLIS
                && !moves.isEmpty()
                && moves.size() <= Claim.MAX_MOVES
                && moves.get(moves.size() - 1).millis() == millis;
    }

    /** The name that this finish has been claimed under. */
    public Optional<String> nameOn(Recording recording) {
        return document(recording)
                .read()
                .flatMap(KnownTimes::read)
                .filter(time -> time.millis() == recording.attempt().millis())
                .map(KnownTime::name);
    }

    /** Enters the time among those known here, and remembers the name. {@link #canClaim} must hold. */
    public Claim claim(Recording recording, String name) {
        Claim claim = under(recording, name);
        document(recording).write(KnownTimes.line(claim.time()));
        library.knownTimes().enterOwn(claim.time());
        return claim;
    }

    /** The claim as it reads under this name. It stores nothing. */
    public Claim under(Recording recording, String name) {
        int chart = ((Origin.Chart) recording.save().origin()).number();
        return new Claim(new KnownTime(chart, (int) recording.attempt().millis(), name), entryChanges(recording));
    }

    /** Storage may have taken the known time and refused the claim itself, which must not lose to its own time. */
    private boolean isOwnFastest(Origin.Chart chart, long millis) {
        KnownTimes known = library.knownTimes();
        return known.fastest(chart.number())
                .filter(time -> time.millis() == millis && known.ownName().equals(Optional.of(time.name())))
                .isPresent();
    }

    private Document document(Recording recording) {
        return library.document(PREFIX + recording.name(), 1);
    }

    private static List<Claim.TimedMove> entryChanges(Recording recording) {
        List<Claim.TimedMove> moves = new ArrayList<>();
        for (Turn turn : History.turns(recording.puzzle(), recording.events())) {
            Board before = turn.before();
            List<Move.Change> changes = new ArrayList<>();
            for (Move.Change change : before.moveTo(turn.after()).changes()) {
                if (change.digit() != before.digit(change.cell())) {
                    changes.add(new Move.Change(change.cell(), change.digit(), Digits.NONE));
                }
            }
            if (!changes.isEmpty()) {
                moves.add(new Claim.TimedMove(turn.millis(), Move.of(changes)));
            }
        }
        return moves;
    }
}
