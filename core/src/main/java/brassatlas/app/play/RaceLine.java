package brassatlas.app.play;

import brassatlas.app.Host;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.BoardId;
import brassatlas.game.RaceTime;
import brassatlas.store.Document;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The friend whom a board in play is raced against, and how far they had come by the time on its clock. */
public final class RaceLine {
    private static final int TICK_MILLIS = 500;

    private final Host host;
    private final LiveBoard liveBoard;
    private final Optional<RaceTime> rival;
    private final Document choice;
    private boolean shown;
    private @Nullable IntConsumer listener;

    RaceLine(Services services, LiveBoard liveBoard) {
        this.host = services.host();
        this.liveBoard = liveBoard;
        rival = Race.on(
                        services,
                        BoardId.of(liveBoard.origin(), liveBoard.proved().puzzle()))
                .rival();
        choice = services.library().document("race-line", 1);
        shown = !choice.read().equals(Optional.of("hidden"));
    }

    public Optional<RaceTime> rival() {
        return rival;
    }

    public boolean isShown() {
        return shown;
    }

    /** The choice holds for later races too. */
    public void toggle() {
        shown = !shown;
        choice.write(shown ? "shown" : "hidden");
    }

    /** The listener is told the friend's {@link RaceTime#progressAt progress} from now on. Nothing else is drawn for it. */
    public void showProgressBy(IntConsumer next) {
        boolean ticking = listener != null;
        listener = next;
        if (ticking) {
            tell();
        } else {
            tick();
        }
    }

    private void tick() {
        tell();
        host.laterQuietly(TICK_MILLIS, this::tick);
    }

    private void tell() {
        if (shown && listener != null && rival.isPresent()) {
            listener.accept(rival.get().progressAt(liveBoard.attempt().millis()));
        }
    }
}
