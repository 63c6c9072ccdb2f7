package brassatlas.solver.generate;

import brassatlas.puzzle.Recipe;
import brassatlas.solver.Answers;
import java.util.List;
import java.util.Optional;

/** Makes Sealed cages puzzles: cages drawn around a plan of seals, such that neither alone gives one answer. */
final class SealedGenerator implements Generator {
    /** In changes for each cell. */
    private static final int LONGEST_CLIMB = 20;

    private final Recipe recipe;
    private final DealTools bench;
    private final SealChooser chooser;
    private final CageGenerator cages;
    private int climb;

    SealedGenerator(Recipe recipe, DealTools bench) {
        this.recipe = recipe;
        this.bench = bench;
        chooser = new SealChooser(recipe, bench.dice());
        cages = new CageGenerator(recipe, bench);
    }

    @Override
    public Optional<Sketch> attempt() {
        int size = recipe.size();
        // Rare kinds of seal need a longer climb, so each failure lengthens the next.
        climb = Math.min(climb + 2 * size * size, LONGEST_CLIMB * size * size);
        int[] square = RichSquares.draw(size, climb, chooser, bench);
        return SealedPlanner.plan(size, square, chooser.choose(square), bench.dice())
                .flatMap(cages::attempt)
                .filter(this::needsItsCages);
    }

    private boolean needsItsCages(Sketch sketch) {
        Sketch sealsAlone = new Sketch(sketch.size(), sketch.givens(), List.of(), sketch.seals());
        return bench.grader().count(sealsAlone) == Answers.Count.SEVERAL;
    }
}
