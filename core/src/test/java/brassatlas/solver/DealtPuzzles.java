package brassatlas.solver;

import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Recipe;
import brassatlas.solver.generate.Dealer;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Small dealt puzzles of every game and level, for properties of the solver, the checker and hints. */
public final class DealtPuzzles {
    /** A 10×10 with one answer, on which even trials stall. */
    public static final String UNRATED =
            "2c9hROjN6s952ybcoQ0M8S3kUGsBAyK9clAujV7CgDJ2oOnpZzQi54Oj9QZRc98AWvwGAOuyFU0Aau09kAegEURp0ri1";

    /** A hard 12×12 with a wrong label on cell 57, which shows in no one line. */
    public static final String ONE_SLIP =
            "2c9MH72haii98we4hl5E8hAabf91p44Ei92l0myhQFowAh4q8niQx98Jt598JEeirZwY6H49od65USVkpdZZr52ONeom7SJh0"
                    + "kbQbLSAmGq2eBzOfu6bV3mAUAlwif0enHyAmLjR";

    public static final Solver SOLVER = new Solver();

    private DealtPuzzles() {}

    public static Verdict.Proved deal(Recipe recipe, int seed) {
        return ((Deal.Dealt) new Dealer(SOLVER).deal(recipe, seed)).proved();
    }

    public static Arbitrary<Verdict.Proved> any() {
        List<Recipe> recipes = new ArrayList<>();
        for (Game game : Game.values()) {
            for (Level level : Level.values()) {
                for (int size = 5; size <= 6; size++) {
                    if (Recipe.isOffered(game, size, level)) {
                        recipes.add(Recipe.of(
                                game, size, level, Recipe.ALL_OPERATIONS, game == Game.CALCUDOKU && size == 5));
                    }
                }
            }
        }
        return Arbitraries.randomValue(random -> deal(recipes.get(random.nextInt(recipes.size())), random.nextInt()));
    }
}
