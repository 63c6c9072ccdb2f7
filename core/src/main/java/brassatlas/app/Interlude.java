package brassatlas.app;

import brassatlas.app.live.Sitting;
import brassatlas.game.Origin;
import brassatlas.puzzle.Puzzle;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Holds a finish while its player looks at its replay or review, so that Back returns to it. Opening a finished chart
 * afresh would show an empty board instead.
 */
public final class Interlude {
    private @Nullable Sitting held;

    /** Returns whether the sitting is a finish that is left only for its replay or review. */
    public boolean hold(Sitting sitting, Route next) {
        boolean lookingBack = next.place() == Place.REPLAY || next.place() == Place.REVIEW;
        held = lookingBack && sitting.state() == Sitting.State.SOLVED ? sitting : null;
        return held != null;
    }

    /** The finish that was held, if it is this board's. */
    public Optional<Sitting> resume(Origin origin, Puzzle puzzle) {
        Optional<Sitting> sitting = Optional.ofNullable(held);
        end();
        return sitting.filter(found ->
                found.origin().equals(origin) && found.proved().puzzle().equals(puzzle));
    }

    public void end() {
        held = null;
    }
}
