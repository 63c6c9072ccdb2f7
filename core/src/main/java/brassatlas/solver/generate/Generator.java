package brassatlas.solver.generate;

import java.util.Optional;

/** One way of making puzzles for a recipe. */
interface Generator {
    /** One try, on a new square: a puzzle of exactly the recipe's level, or nothing. */
    Optional<RoughPuzzle> attempt();
}
