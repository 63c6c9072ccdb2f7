package brassatlas.app.play;

import brassatlas.app.Services;
import brassatlas.game.Moment;
import brassatlas.game.Origin;
import brassatlas.proof.Hint;
import brassatlas.store.Recording;
import brassatlas.store.Stalls;

/** Finds the techniques behind a solve's long pauses, for the logbook and for what is advised next. */
final class LongPauses {
    /** Every solve has its slowest entries. Only a pause this long is a sign of being stuck. */
    private static final int LONG_MILLIS = 20_000;

    private LongPauses() {}

    /** The replies are stored even if the player has moved on. */
    static void note(Services services, Recording solve) {
        Stalls stalls = new Stalls(services.library());
        Origin origin = solve.save().origin();
        stalls.noteFinish(origin, solve.puzzle());
        for (Moment moment : solve.pace().moments()) {
            if (moment.millis() >= LONG_MILLIS) {
                services.engine()
                        .ask(
                                SolveReview.request(moment.board(), solve.answer()),
                                reply -> {
                                    if (reply instanceof Hint step) {
                                        stalls.note(origin, solve.puzzle(), step);
                                    }
                                },
                                () -> {});
            }
        }
    }
}
