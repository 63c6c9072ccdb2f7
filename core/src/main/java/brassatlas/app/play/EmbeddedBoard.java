package brassatlas.app.play;

import static brassatlas.text.Message.translated;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.engine.Engine;
import brassatlas.engine.Request;
import brassatlas.text.PublishWords;
import java.util.Optional;
import java.util.function.Consumer;

/** The play screen for a reader who came for something else: its clock waits for them, and its finish is reported. */
public final class EmbeddedBoard {
    /** No next board is ever dealt here. */
    private static final Engine IDLE = new Engine() {
        @Override
        public <R> Ticket ask(Request<R> request, Consumer<R> onReply, Runnable onFailure) {
            return () -> {};
        }
    };

    private final Route route;
    private final Opener opener;
    private final Consumer<LiveBoard> onSolved;
    private final WaitingTime time;
    private boolean solved;

    /** {@code hash} names a code, an ID or a daily. The services must keep {@code time}. */
    public EmbeddedBoard(Services services, WaitingTime time, String hash, Consumer<LiveBoard> onSolved) {
        Route named = Route.parse(hash);
        this.route = named.place() == Place.DAILY || named.place() == Place.PLAY
                ? named
                : Place.PLAY.route(hash.substring(hash.startsWith("#") ? 1 : 0));
        this.opener = new Opener(services, new BoardSupply(services, IDLE), route);
        this.time = time;
        this.onSolved = onSolved;
        opener.ignoreAtlas();
        time.reset();
    }

    public void start() {
        if (!route.detail().isEmpty()) {
            opener.start();
        }
    }

    public void leave() {
        opener.leave(Place.HOME.route());
    }

    /** The same board in the whole game. */
    public Route route() {
        return route;
    }

    public Opening opening() {
        return route.detail().isEmpty()
                ? new Opening.Refused(Opening.Cause.UNREADABLE, () -> translated(PublishWords.NO_PUZZLE))
                : opener.opening();
    }

    public Optional<PlayPresenter> play() {
        return opening() instanceof Opening.Open open ? Optional.of(open.play()) : Optional.empty();
    }

    /** Call it before each drawing. A board that opens finished is not reported again. */
    public void catchUp() {
        play().ifPresent(play -> {
            boolean wasSolved = solved;
            solved = play.liveBoard().state() == LiveBoard.State.SOLVED;
            if (solved && !wasSolved && time.hasStarted()) {
                onSolved.accept(play.liveBoard());
            }
            if (play.dialog() != PlayDialog.NONE && play.dialog() != PlayDialog.RESTART) {
                // A shortcut asked for a dialog that only the whole game has.
                play.closeDialog();
            }
        });
    }

    /** A press or a key has reached the board's frame. */
    public void touch() {
        play().ifPresent(open -> time.start());
    }
}
