package brassatlas.app.play;

import brassatlas.app.Errand;
import brassatlas.app.Services;
import brassatlas.app.live.Sitting;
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
    private final Errand errand;

    LateRating(Services services) {
        ratings = new Ratings(services.library());
        errand = new Errand(services);
    }

    /** Gives a sitting whose puzzle was examined without trials its true level, now or later. */
    void settle(Sitting sitting) {
        Verdict.Proved proved = sitting.proved();
        if (proved.level() != Level.MASTER) {
            return;
        }
        List<String> kept = ratings.of(proved.puzzle());
        Optional<Level> level = kept.isEmpty() ? Optional.empty() : Level.withId(kept.get(0));
        if (level.isPresent()) {
            List<Technique> techniques = new ArrayList<>();
            kept.forEach(id -> Technique.withId(id).ifPresent(techniques::add));
            sitting.rate(level.get(), techniques);
        } else {
            // After a failure the board stays a Master, and the next opening asks again.
            errand.ask(new ExamineRequest(proved.puzzle()), verdict -> keep(verdict, sitting), () -> {});
        }
    }

    void cancel() {
        errand.cancel();
    }

    private void keep(Verdict verdict, Sitting sitting) {
        if (verdict instanceof Verdict.Proved rated) {
            List<String> words = new ArrayList<>(List.of(rated.level().id()));
            rated.techniques().forEach(technique -> words.add(technique.id()));
            ratings.keep(rated.puzzle(), words);
            sitting.rate(rated.level(), rated.techniques());
        }
    }
}
