package brassatlas.app.play;

import brassatlas.app.EngineCall;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.engine.ExamineRequest;
import brassatlas.format.PuzzleCode;
import brassatlas.proof.Technique;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Level;
import brassatlas.store.Document;
import brassatlas.store.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A board beyond Expert opens as a Master, and is rated in full while it is played, once. */
final class LateRating {
    private static final int KEPT = 30;

    /** A line for each of the latest boards, whose trials can take seconds: its code, level and techniques. */
    private final Document ratings;

    private final EngineCall engineCall;

    LateRating(Services services) {
        ratings = services.library().document("ratings", 1);
        engineCall = new EngineCall(services);
    }

    /** Gives a board whose puzzle was examined without trials its true level, now or later. */
    void settle(LiveBoard liveBoard) {
        Verdict.Proved proved = liveBoard.proved();
        if (proved.level() != Level.MASTER) {
            return;
        }
        String start = PuzzleCode.write(proved.puzzle()) + " ";
        List<String> lines = lines();
        lines.removeIf(line -> !line.startsWith(start));
        List<String> kept = lines.isEmpty() ? List.of() : Fields.split(lines.get(0), ' ');
        Optional<Level> level = kept.size() < 2 ? Optional.empty() : Level.withId(kept.get(1));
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

    private List<String> lines() {
        return Fields.split(ratings.read().orElse(""), '\n');
    }

    private void keep(Verdict verdict, LiveBoard liveBoard) {
        if (verdict instanceof Verdict.Proved rated) {
            List<String> words = new ArrayList<>(
                    List.of(PuzzleCode.write(rated.puzzle()), rated.level().id()));
            rated.techniques().forEach(technique -> words.add(technique.id()));
            List<String> lines = lines();
            lines.add(0, String.join(" ", words));
            ratings.write(String.join("\n", lines.subList(0, Math.min(lines.size(), KEPT))));
            liveBoard.rate(rated.level(), rated.techniques());
        }
    }
}
