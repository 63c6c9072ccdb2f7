package brassatlas.app.live;

import brassatlas.game.Finish;
import brassatlas.store.Library;
import brassatlas.store.Recording;
import brassatlas.store.Save;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The finish that a live board shows.
 *
 * @param first whether it was played in this live board, and is the board's first
 */
record Ending(@Nullable Recording recording, boolean first) {
    static final Ending NONE = new Ending(null, false);

    /** Of a board that was opened finished. */
    static Ending stored(Library library, LiveAttempt live) {
        return new Ending(library.recordings().behind(live.save()).orElse(null), false);
    }

    /** Finishes the attempt whose board has just been solved, and stores all that comes of it. */
    static Ending played(Library library, LiveAttempt live, Autosave autosave) {
        Finish earlier = live.finish();
        live.solve();
        Save played = live.save();
        autosave.store();
        // Another tab may have stored its finish first.
        boolean stands = !Objects.equals(played.finish(), earlier) && Objects.equals(played.finish(), live.finish());
        Recording recording = new Recording(
                stands ? live.save() : played, live.history().board().puzzle());
        library.recordings().noteLatest(recording);
        return new Ending(recording, stands && earlier == null);
    }
}
