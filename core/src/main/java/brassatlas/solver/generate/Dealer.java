package brassatlas.solver.generate;

import brassatlas.proof.Checker;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.solver.Rating;
import brassatlas.solver.Solver;
import java.util.Optional;

/** The way into this package. Like its solver, it serves one thread. */
public final class Dealer {
    /** What it costs to write and check a certificate, in units of work for each cell. */
    private static final int PROOF_COST = 20;

    private final Solver solver;

    public Dealer(Solver solver) {
        this.solver = solver;
    }

    /** A puzzle of exactly this recipe with a checked certificate, or why there is none. */
    public Deal deal(Recipe recipe, int seed) {
        return recipe.isDealable() ? search(recipe, DealTools.of(seed, solver, recipe)) : Deal.Unmet.NOT_OFFERED;
    }

    /** One try at a puzzle with one answer. It has no certificate, which is most of what a Master costs. */
    public Optional<Puzzle> unrated(Recipe recipe, int seed) {
        return generator(recipe, DealTools.of(seed, solver, recipe)).attempt().map(RoughPuzzle::toPuzzle);
    }

    private static Generator generator(Recipe recipe, DealTools tools) {
        return switch (recipe.game()) {
            case CALCUDOKU ->
                recipe.cageSizes() == CageSizes.PAIRS
                        ? new PairGenerator(recipe, tools)
                        : new CageGenerator(recipe, tools);
            case MATHRAX -> new MathraxGenerator(recipe, tools);
            case SEALED -> new SealedGenerator(recipe, tools);
        };
    }

    private Deal search(Recipe recipe, DealTools tools) {
        Generator generator = generator(recipe, tools);
        while (!tools.work().isSpent()) {
            Optional<RoughPuzzle> rough = generator.attempt();
            if (rough.isPresent()) {
                Puzzle puzzle = rough.get().toPuzzle();
                tools.work().spend(PROOF_COST * puzzle.cellCount());
                Rating rating = solver.rate(puzzle);
                if (rating.level() == recipe.level()) {
                    return new Deal.Dealt(checked(puzzle, rating));
                }
            }
        }
        return Deal.Unmet.NOT_FOUND;
    }

    private static Verdict.Proved checked(Puzzle puzzle, Rating rating) {
        Grid answer = Checker.of(puzzle)
                .answer(rating.certificate())
                .orElseThrow(() -> new IllegalStateException("The checker refused the solver's certificate"));
        return new Verdict.Proved(puzzle, answer, rating.level(), rating.techniques());
    }
}
