package brassatlas.app.learn;

import brassatlas.app.Next;
import brassatlas.app.Route;
import brassatlas.app.Stop;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.store.Fields;
import brassatlas.text.TechniqueWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One technique in one of the course's two tracks: cages, taught on Calcudoku, and seals, taught on Mathrax. */
public record Topic(Technique technique, Game game) {
    public static final List<Game> TRACKS = List.of(Game.CALCUDOKU, Game.MATHRAX);

    private static final String DRILLS = "drills";

    /** Reads {@code <technique>[/<game>][/drills]}. Sealed cages is taught with the cages. */
    public static Optional<Topic> parse(String detail, Game usualTrack) {
        List<String> parts = new ArrayList<>(Fields.split(detail, '/'));
        if (isDrills(detail)) {
            parts.remove(parts.size() - 1);
        }
        if (parts.isEmpty() || parts.size() > 2) {
            return Optional.empty();
        }
        Optional<Game> game = parts.size() == 1 ? Optional.of(usualTrack) : Game.withId(parts.get(1));
        return Technique.withId(parts.get(0))
                .flatMap(technique ->
                        game.map(named -> new Topic(technique, named == Game.SEALED ? Game.CALCUDOKU : named)));
    }

    public static boolean isDrills(String detail) {
        return detail.endsWith("/" + DRILLS);
    }

    public Route drills() {
        return new Next.Drills(stop()).route();
    }

    public Stop stop() {
        return Stop.of(game, technique);
    }

    public String name() {
        return TechniqueWords.name(technique);
    }
}
