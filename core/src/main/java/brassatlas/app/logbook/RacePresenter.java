package brassatlas.app.logbook;

import static brassatlas.text.Message.translated;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.play.Race;
import brassatlas.game.BoardId;
import brassatlas.game.Claim;
import brassatlas.game.Origin;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.ClaimVerifier;
import brassatlas.store.Progress;
import brassatlas.store.Races;
import brassatlas.store.SaveStatus;
import brassatlas.text.HomeWords;
import brassatlas.text.PlayWords;
import brassatlas.text.RaceWords;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Takes a friend's link, and shows the times on a board, or the boards that have any. It never shows a friend's digits. */
public final class RacePresenter {
    /** What the screen shows. */
    public sealed interface View {}

    /** There is no verdict on the link yet. */
    public enum Pending implements View {
        CHECKING,
        NOT_LOADED
    }

    /** The link failed, and changed nothing. */
    public record Refused(ClaimVerifier.Refusal reason) implements View {}

    /** The times on one board. */
    public record Table(Race race) implements View {}

    /** The boards that have a friend's time, newest first. */
    public record Boards(List<BoardId> boards) implements View {}

    /** The dialogs that open over the screen. */
    public enum Dialog {
        NONE,
        SEND,
        CLEAR
    }

    private final Services services;
    private final Races races;
    private final Route route;
    private View view = Pending.CHECKING;
    private Dialog dialog = Dialog.NONE;
    private boolean stored = true;
    private boolean left;

    public RacePresenter(Services services, Route route) {
        this.services = services;
        this.route = route;
        races = new Races(services.library());
        load();
    }

    public View view() {
        return view;
    }

    public void load() {
        view = Pending.CHECKING;
        String detail = route.detail();
        if (detail.equals(Route.TIMES)) {
            view = new Boards(races.boards());
        } else if (detail.startsWith(Route.TIMES + "/")) {
            Races.boardNamed(detail.substring(Route.TIMES.length() + 1))
                    .ifPresentOrElse(
                            board -> withRecords(board.origin(), () -> show(new Table(Race.on(services, board)))),
                            () -> show(new Refused(ClaimVerifier.Refusal.DAMAGED)));
        } else {
            Origin origin = ClaimVerifier.originOf(detail);
            withRecords(
                    origin,
                    () -> Publications.load(
                            services.catalog(), List.of(origin), this::verify, () -> show(Pending.NOT_LOADED)));
        }
    }

    /** False where storage has refused the time that was just opened. */
    public boolean isStored() {
        return stored;
    }

    /** For {@link #play}. */
    public String playLabel(BoardId board) {
        return switch (progress(board).kind()) {
            case UNTOUCHED -> translated(HomeWords.PLAY);
            case IN_PROGRESS -> translated(HomeWords.CONTINUE);
            case FINISHED, FINISHED_ASSISTED -> translated(PlayWords.PLAY_AGAIN);
        };
    }

    /** For a player with no time to send. A board that is finished starts afresh, so that they can earn one. */
    public void play(BoardId board) {
        if (progress(board).isFinished()) {
            services.onNextBoard(live -> {
                if (BoardId.of(live.origin(), live.proved().puzzle()).equals(board)
                        && live.attempt().isSolved()) {
                    live.playAgain();
                }
            });
        }
        services.host().go(Route.of(board));
    }

    public Dialog dialog() {
        return dialog;
    }

    public void open(Dialog opened) {
        dialog = opened;
    }

    /** Clears what is on show: one board's times, or all. A chart's fastest known time stays. */
    public void clear() {
        dialog = Dialog.NONE;
        if (view instanceof Table table) {
            races.clear(table.race().board());
        } else {
            races.clearAll();
            load();
        }
    }

    public void leave() {
        left = true;
    }

    private Progress progress(BoardId board) {
        return services.library().claims().progress(board);
    }

    private void withRecords(Origin origin, Runnable then) {
        if (origin instanceof Origin.Chart) {
            services.loadRecords(then);
        } else {
            then.run();
        }
    }

    private void verify(Function<Origin, Optional<Puzzle>> published) {
        ClaimVerifier.Result result = ClaimVerifier.verify(route.detail(), published);
        if (result instanceof ClaimVerifier.Verified verified) {
            enter(verified.claim());
        } else {
            show(new Refused((ClaimVerifier.Refusal) result));
        }
    }

    private void enter(Claim claim) {
        claim.knownTime().ifPresent(services.library().knownTimes()::enter);
        stored = races.receive(claim) == SaveStatus.SAVED;
        if (left) {
            return;
        }
        BoardId board = claim.board();
        // A claim's link has never shown its chart, since a look at one can cost the right to a record.
        if (route.place() == Place.RACE && !progress(board).isFinished()) {
            if (progress(board).kind() == Progress.Kind.IN_PROGRESS) {
                services.host().toast(translated(RaceWords.BEGUN));
            }
            services.host().redirect(Route.of(board));
            return;
        }
        Race race = Race.on(services, board);
        if (stored) {
            // Or a reload would bring back a time that has been cleared.
            services.host().rewriteAddress(race.route());
        }
        show(new Table(race));
    }

    private void show(View next) {
        view = next;
        services.host().redraw();
    }
}
