package brassatlas.app.learn;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import java.util.List;

/**
 * The seed of each lesson's example, chosen for a short and typical step that is found in the first deal. Any seed gives
 * a true example, so a change to the generators can only make these slower or less neat.
 */
final class ExampleSeeds {
    /** In the order of {@link Technique}. */
    private static final List<Integer> CAGES = List.of(18, 25, 14, 23, 33, 9, 4, 58, 221, 930, 473, 38);

    private static final List<Integer> SEALS = List.of(10, 26, 24, 8, 5, 44, 125, 107, 133, 102, 64, 11);

    private ExampleSeeds() {}

    static int of(Topic topic) {
        return (topic.game() == Game.MATHRAX ? SEALS : CAGES)
                .get(List.of(Technique.values()).indexOf(topic.technique()));
    }
}
