package brassatlas.app.live;

import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.store.Document;
import brassatlas.store.Library;

/** Each player is told once that a chart's clock never stops. */
public final class ClockNotice {
    private final LiveBoard liveBoard;
    private final Document told;

    ClockNotice(Library library, LiveBoard liveBoard) {
        this.liveBoard = liveBoard;
        told = library.document("clock-notice", 1);
    }

    public boolean wasGiven() {
        return told.read().isPresent();
    }

    /** Whether to give it now, which is true at most once. Practice has no clock that counts. */
    public boolean take() {
        boolean due =
                liveBoard.origin() instanceof Origin.Chart && liveBoard.standing() != Standing.PRACTICE && !wasGiven();
        if (due) {
            told.write("told");
        }
        return due;
    }
}
