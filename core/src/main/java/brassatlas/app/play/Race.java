package brassatlas.app.play;

import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Aids;
import brassatlas.game.BoardId;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import brassatlas.game.RaceTime;
import brassatlas.store.KnownTimes;
import brassatlas.store.OwnClaims;
import brassatlas.store.Progress;
import brassatlas.store.Races;
import brassatlas.store.Recording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The times on one board: the friends', and the player's own once there is one. */
public final class Race {
    /** A place in the table. */
    public record Entry(RaceTime time, boolean own) {}

    private final Races races;
    private final KnownTimes knownTimes;
    private final BoardId board;
    private final Optional<RaceForm> form;
    private final Optional<RaceTime> own;
    private final boolean sentBefore;
    private @Nullable RaceTime chosen;

    private Race(Services services, BoardId board, Optional<Recording> finish) {
        this.board = board;
        races = new Races(services.library());
        knownTimes = services.library().knownTimes();
        form = finish.flatMap(recording -> RaceForm.of(services, recording));
        own = finish.isPresent()
                ? form.map(made -> made.claim().raceTime())
                : bareTime(services.library().claims().progress(board));
        sentBefore = races.wasSent(board);
    }

    /** With the finish that stands, if the board has one. A finish that was begun on paper gives way to a later one. */
    public static Race on(Services services, BoardId board) {
        OwnClaims claims = services.library().claims();
        Optional<Recording> finish = claims.standingFinish(board)
                .map(first -> first.attempt().hasTrueTime()
                        ? first
                        : claims.lastFinish(board).orElse(first));
        return new Race(services, board, finish);
    }

    /** With the finish on show, which may be a later attempt's. */
    static Race atFinish(Services services, LiveBoard liveBoard) {
        BoardId board = BoardId.of(liveBoard.origin(), liveBoard.proved().puzzle());
        return new Race(
                services,
                board,
                liveBoard.recording().or(() -> services.library().claims().lastFinish(board)));
    }

    public BoardId board() {
        return board;
    }

    /** A chart's fastest known time, whoever set it. */
    public Optional<KnownTime> fastest() {
        return board.origin() instanceof Origin.Chart chart ? knownTimes.fastest(chart.number()) : Optional.empty();
    }

    /** Present where the player has a time to send. */
    public Optional<RaceForm> form() {
        return form;
    }

    public Optional<RaceTime> own() {
        return own;
    }

    /** The friend to compare with: the chosen one, or else the one whose link was opened last. */
    public Optional<RaceTime> rival() {
        List<RaceTime> friends = friends();
        return friends.isEmpty() ? Optional.empty() : Optional.of(friends.get(Math.max(0, friends.indexOf(chosen))));
    }

    public void choose(RaceTime rival) {
        chosen = rival;
    }

    /** Fastest first, and times that had help after those that had none. */
    public List<Entry> table() {
        List<Entry> table = new ArrayList<>();
        own.ifPresent(time -> table.add(new Entry(time, true)));
        friends().forEach(time -> table.add(new Entry(time, false)));
        table.sort((a, b) -> a.time.aids().isFair() == b.time.aids().isFair()
                ? a.time.millis() - b.time.millis()
                : a.time.aids().isFair() ? -1 : 1);
        return table;
    }

    /** Whether a friend waits for the player's time. Sending it changes nothing on this screen, so it can be sent twice. */
    public boolean awaitsAnswer() {
        return form.isPresent() && !sentBefore && rival().isPresent();
    }

    /** The address of the table. */
    public Route route() {
        return Route.times(board);
    }

    private List<RaceTime> friends() {
        List<RaceTime> friends = races.received(board);
        own.ifPresent(time -> friends.removeIf(time::isSameSolve));
        return friends;
    }

    /** A finish of which only the time is left. */
    private static Optional<RaceTime> bareTime(Progress progress) {
        int millis = (int) Math.max(1, Math.min(progress.millis(), Integer.MAX_VALUE));
        Aids aids = new Aids(0, progress.kind() == Progress.Kind.FINISHED_ASSISTED, false, false);
        return progress.isFinished() ? Optional.of(new RaceTime("", millis, aids, List.of(millis))) : Optional.empty();
    }
}
