package brassatlas.app.play;

import brassatlas.app.EngineCall;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.engine.ExamineRequest;
import brassatlas.proof.Technique;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Level;
import brassatlas.store.Ratings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A board beyond Expert opens as a Master, and is rated in full while it is played, once. */
final class LateRating {
    private final Ratings ratings;
    private final EngineCall engineCall;

    LateRating(Services services) {
        ratings = new Ratings(services.library());
        engineCall = new EngineCall(services);
    }

    /** Gives a live board whose puzzle was examined without trials its true level, now or later. */
    void settle(LiveBoard liveBoard) {
        Verdict.Proved proved = liveBoard.proved();
        if (proved.level() != Level.MASTER) {
            return;
        }
        List<String> kept = ratings.of(proved.puzzle());
        Optional<Level> level = kept.isEmpty() ? Optional.empty() : Level.withId(kept.get(0));
        if (level.isPresent()) {
            List<Technique> techniques = new ArrayList<>();
            kept.forEach(id -> Technique.withId(id).ifPresent(techniques::add));
            liveBoard.rate(level.get(), techniques);
        } else {
            // After a failure the board stays a Master, and the next opening asks again.
            engineCall.ask(ExamineRequest.of(proved.puzzle(), true), verdict -> keep(verdict, liveBoard), () -> {});
        }
    }

    void cancel() {
        engineCall.cancel();
    }

    private void keep(Verdict verdict, LiveBoard liveBoard) {
        if (verdict instanceof Verdict.Proved rated) {
            List<String> words = new ArrayList<>(List.of(rated.level().id()));
            rated.techniques().forEach(technique -> words.add(technique.id()));
            ratings.keep(rated.puzzle(), words);
            liveBoard.rate(rated.level(), rated.techniques());
        }
    }
}
