package brassatlas.app.learn;

import brassatlas.app.Services;
import brassatlas.drawing.BoardView;
import brassatlas.proof.Drill;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A lesson's worked example: a drill that is always the same, with its solution to turn through. */
public final class Lesson {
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
        supply.take(exampleSeed(), drill -> drill.ifPresentOrElse(this::show, () -> failed = example == null));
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

    /**
     * Chosen for a short and typical step that is found in the first deal. Any seed gives a true example, so a change to
     * the generators can only make these less neat.
     */
    private int exampleSeed() {
        boolean seals = topic.game() == Game.MATHRAX;
        return switch (topic.technique()) {
            case ONLY_CANDIDATE -> seals ? 10 : 18;
            case ONLY_PLACE -> seals ? 26 : 25;
            case ORIGINAL_COMBINATIONS -> seals ? 24 : 14;
            case CURRENT_COMBINATIONS -> seals ? 8 : 23;
            case LINE_ARRANGEMENTS -> seals ? 5 : 33;
            case CLUE_CLAIMS_DIGIT -> seals ? 44 : 9;
            case LINE_CLAIMS_DIGIT -> seals ? 125 : 4;
            case LINE_SUM -> seals ? 107 : 58;
            case LINE_PRODUCT -> seals ? 133 : 221;
            case CROSSING_LINES -> seals ? 102 : 930;
            case CLUE_PAIR -> seals ? 64 : 473;
            case TRIAL -> seals ? 11 : 38;
        };
    }
}
