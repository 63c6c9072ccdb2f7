package brassatlas.app.learn;

import brassatlas.app.Services;
import brassatlas.drawing.BoardView;
import brassatlas.proof.Drill;
import brassatlas.proof.Hint;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A lesson's worked example: a drill that is always the same, with its solution to turn through. */
public final class Lesson {
    /**
     * The seed of each example, in the order of {@link Technique}, chosen for a short and typical step that is found in
     * the first deal. Any seed gives a true example, so a change to the generators can only make these less neat.
     */
    private static final List<Integer> CAGE_SEEDS = List.of(18, 25, 14, 23, 33, 9, 4, 58, 221, 930, 473, 38);

    private static final List<Integer> SEAL_SEEDS = List.of(10, 26, 24, 8, 5, 44, 125, 107, 133, 102, 64, 11);

    private final Services services;
    private final Topic topic;
    private final DrillSupply supply;
    private @Nullable Example example;
    private boolean failed;

    /** A position and its steps, of which the first says where to look. */
    public record Example(DrillBoard board, Walkthrough steps) {
        public BoardView view() {
            return board.view(steps.step());
        }
    }

    public Lesson(Services services, Topic topic) {
        this.services = services;
        this.topic = topic;
        supply = new DrillSupply(services, topic);
    }

    /** Fetches the example, unless it is here already. */
    public void load() {
        failed = false;
        if (example == null) {
            fetch();
        }
    }

    /** The worker words the example, so after a change of language it is asked again. The reader keeps their place. */
    public void reword() {
        if (example != null || supply.isAwaited()) {
            supply.cancel();
            fetch();
        }
    }

    public Optional<Example> example() {
        return Optional.ofNullable(example);
    }

    public boolean hasFailed() {
        return failed;
    }

    public void leave() {
        supply.cancel();
    }

    private void fetch() {
        List<Integer> seeds = topic.game() == Game.MATHRAX ? SEAL_SEEDS : CAGE_SEEDS;
        int seed = seeds.get(List.of(Technique.values()).indexOf(topic.technique()));
        supply.take(seed, drill -> drill.ifPresentOrElse(this::show, () -> failed = example == null));
    }

    private void show(Drill drill) {
        int place = example == null ? 0 : example.steps.index();
        DrillBoard board = new DrillBoard(drill, services.settings());
        List<Hint.Explanation> steps = new ArrayList<>(drill.solution());
        steps.add(0, board.pointer(topic.technique()));
        example = new Example(
                board, new Walkthrough(services.host(), drill.puzzle().size(), steps));
        if (place > 0) {
            example.steps.turn(place);
        }
    }
}
