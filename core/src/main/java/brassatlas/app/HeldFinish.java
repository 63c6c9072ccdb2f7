package brassatlas.app;

import brassatlas.app.live.LiveBoard;
import brassatlas.game.Origin;
import brassatlas.puzzle.Puzzle;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Holds a finish while its player looks at its replay, review or race, so that Back returns to it. Opening a finished chart
 * afresh would show an empty board instead.
 */
public final class HeldFinish {
    private @Nullable LiveBoard held;

    /** Returns whether the board is finished, and is left only for its replay, review or race. */
    public boolean hold(LiveBoard liveBoard, Route next) {
        boolean lookingBack =
                next.place() == Place.REPLAY || next.place() == Place.REVIEW || next.place() == Place.RACE;
        held = lookingBack && liveBoard.state() == LiveBoard.State.SOLVED ? liveBoard : null;
        return held != null;
    }

    /** The finish that was held, if it is this board's. */
    public Optional<LiveBoard> resume(Origin origin, Puzzle puzzle) {
        Optional<LiveBoard> liveBoard = Optional.ofNullable(held);
        end();
        return liveBoard.filter(found ->
                found.origin().equals(origin) && found.proved().puzzle().equals(puzzle));
    }

    public void end() {
        held = null;
    }
}
