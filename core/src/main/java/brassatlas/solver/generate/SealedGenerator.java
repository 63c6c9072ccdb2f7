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
    private final DealTools tools;
    private final SealChooser chooser;
    private final CageGenerator cages;
    private int climb;

    SealedGenerator(Recipe recipe, DealTools tools) {
        this.recipe = recipe;
        this.tools = tools;
        chooser = new SealChooser(recipe, tools.random());
        cages = new CageGenerator(recipe, tools);
    }

    @Override
    public Optional<RoughPuzzle> attempt() {
        int size = recipe.size();
        // Rare kinds of seal need a longer climb, so each failure lengthens the next.
        climb = Math.min(climb + 2 * size * size, LONGEST_CLIMB * size * size);
        int[] square = RichSquares.draw(size, climb, chooser, tools);
        return SealedPlanner.plan(size, square, chooser.choose(square), tools.random())
                .flatMap(cages::attempt)
                .filter(this::needsItsCages);
    }

    private boolean needsItsCages(RoughPuzzle rough) {
        RoughPuzzle sealsAlone = new RoughPuzzle(rough.size(), rough.givens(), List.of(), rough.seals());
        return tools.grader().count(sealsAlone) == Answers.Count.SEVERAL;
    }
}
