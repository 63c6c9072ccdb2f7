package brassatlas.app.play;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.live.LiveBoard;
import brassatlas.store.ProgressLink;
import java.util.Optional;

/**
 * The dialog Continue elsewhere. The clock stands still while it is open, where the board allows: a device that is put
 * down with its code on show would otherwise run up time, and charge it to the board when that comes back.
 */
public final class Handover {
    private final PlayPresenter play;
    private final LiveBoard liveBoard;
    private boolean pausedByThis;
    private int revision;
    private Optional<Route> link;

    Handover(PlayPresenter play) {
        this.play = play;
        liveBoard = play.liveBoard();
        link = write();
        pausedByThis = liveBoard.canPause();
        liveBoard.pause();
    }

    /** Empty where the board has too many moves for a link. */
    public Optional<Route> link() {
        if (revision != liveBoard.revision()) {
            // Another tab has played on.
            link = write();
            pausedByThis = false;
        }
        return link;
    }

    public void download() {
        close();
        play.download();
    }

    public void close() {
        play.closeDialog();
        if (pausedByThis) {
            liveBoard.resume();
        }
    }

    private Optional<Route> write() {
        revision = liveBoard.revision();
        return ProgressLink.write(liveBoard.copy()).map(Place.CONTINUE::route);
    }
}
