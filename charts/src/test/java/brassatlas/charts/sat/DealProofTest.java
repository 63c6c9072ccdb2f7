package brassatlas.charts.sat;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.PuzzleCode;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Has Sat4j prove what the generators deal. {@code -Ddeals=200} turns this sample into the long run. */
class DealProofTest {
    private static final int DEALS = Integer.getInteger("deals", 1);
    private static final Dealer DEALER = new Dealer(new Solver());
    private static final Solver JUDGE = new Solver();

    static Stream<Recipe> everyKind() {
        List<Recipe> recipes = new ArrayList<>();
        for (Game game : Game.values()) {
            for (int size = Puzzle.MIN_SIZE; size <= Puzzle.LARGEST_STANDARD_SIZE; size++) {
                for (Level level : Level.values()) {
                    if (Recipe.isOffered(game, size, level)) {
                        recipes.add(Recipe.of(game, size, level));
                    }
                }
            }
        }
        for (int size = Puzzle.MIN_SIZE; size <= Puzzle.LARGEST_STANDARD_SIZE; size++) {
            recipes.add(calcudoku(size, Level.EASY, CageSizes.PAIRS, Values.ONE, false));
        }
        return recipes.stream();
    }

    /** The sample takes every eleventh, which still meets every game, size, level and preset. */
    static Stream<Recipe> everyChoiceOfOperations() {
        List<Recipe> recipes = new ArrayList<>();
        everyKind().forEach(kind -> {
            for (OperationPreset preset : OperationPreset.values()) {
                for (boolean hidden : List.of(false, true)) {
                    Recipe recipe = new Recipe(
                            kind.game(),
                            kind.size(),
                            kind.level(),
                            preset.operations(),
                            hidden,
                            kind.cageSizes(),
                            Values.ONE,
                            false);
                    if (recipe.isDealable() && !recipe.equals(kind)) {
                        recipes.add(recipe);
                    }
                }
            }
        });
        int stride = DEALS == 1 ? 11 : 1;
        return Stream.iterate(0, i -> i < recipes.size(), i -> i + stride).map(recipes::get);
    }

    /**
     * Sizes past 9, each set of values, and long and large cages, at every size and level; {@code -Dslice=2/8} takes the
     * second eighth of them. The sample takes every thirteenth.
     */
    static Stream<Recipe> theWiderFamily() {
        List<Recipe> recipes = new ArrayList<>();
        for (int size = Puzzle.MIN_SIZE; size <= Puzzle.LARGEST_SIZE; size++) {
            for (Level level : Level.values()) {

                recipes.add(Recipe.of(Game.MATHRAX, size, level));
                for (Values values : Values.values()) {
                    recipes.add(calcudoku(size, level, CageSizes.USUAL, values, false));
                }
                recipes.add(calcudoku(size, level, CageSizes.USUAL, Values.ONE, true));
                recipes.add(calcudoku(size, level, CageSizes.LARGE, Values.ONE, false));
                recipes.add(calcudoku(size, level, CageSizes.LARGE, Values.NEGATIVE, true));
            }
        }
        recipes.removeIf(recipe -> !recipe.isWider() || !recipe.isDealable());
        String[] slice =
                System.getProperty("slice", DEALS == 1 ? "1/13" : "1/1").split("/", 2);
        int stride = Integer.parseInt(slice[1]);
        return Stream.iterate(Integer.parseInt(slice[0]) - 1, i -> i < recipes.size(), i -> i + stride)
                .map(recipes::get);
    }

    @ParameterizedTest
    @MethodSource("theWiderFamily")
    void soDoDealsOfTheWiderFamily(Recipe recipe) {
        boolean slow = recipe.level() == Level.MASTER || recipe.cageSizes() == CageSizes.LARGE;
        proveDeals(recipe, slow ? Math.max(1, DEALS / 10) : DEALS);
    }

    @ParameterizedTest
    @MethodSource("everyKind")
    void dealsHaveOneAnswerAndTheLevelAskedFor(Recipe recipe) {
        boolean few = recipe.size() == Puzzle.MIN_SIZE || recipe.level() == Level.MASTER;
        proveDeals(recipe, few ? Math.max(1, DEALS / 10) : DEALS);
    }

    @ParameterizedTest
    @MethodSource("everyChoiceOfOperations")
    void soDoDealsWithAChoiceOfOperations(Recipe recipe) {
        proveDeals(recipe, Math.max(1, DEALS / 50));
    }

    private static void proveDeals(Recipe recipe, int count) {
        for (int seed = 0; seed < count; seed++) {
            Deal deal = DEALER.deal(recipe, seed);
            assertThat(deal).as("seed %d", seed).isInstanceOf(Deal.Dealt.class);
            Verdict.Proved proved = ((Deal.Dealt) deal).proved();
            Puzzle puzzle = proved.puzzle();
            String code = PuzzleCode.write(puzzle);
            assertThat(SatProver.answers(puzzle)).as(code).containsExactly(proved.answer());
            assertThat(puzzle.game()).as(code).isEqualTo(recipe.game());
            assertThat(puzzle.values()).as(code).isEqualTo(recipe.values());
            assertThat(puzzle.hasLongCages()).as(code).isEqualTo(recipe.longCages());
            assertThat(CageSizes.of(puzzle, recipe.level()) == CageSizes.LARGE)
                    .as(code)
                    .isEqualTo(recipe.cageSizes() == CageSizes.LARGE);
            assertThat(puzzle.size()).as(code).isEqualTo(recipe.size());
            assertThat(proved.level()).as(code).isEqualTo(recipe.level());
            assertThat(leastRepertoire(puzzle)).as(code).isEqualTo(recipe.level());
            for (Clue clue : puzzle.clues()) {
                boolean hidden = recipe.hidden() && clue instanceof Cage;
                assertThat(clue.operation()).as(code).isIn(hidden ? Set.of(Operation.HIDDEN) : recipe.operations());
            }
            if (recipe.game() == Game.SEALED) {
                proveThatCagesAndSealsNeedEachOther(puzzle, code);
            }
        }
    }

    private static Level leastRepertoire(Puzzle puzzle) {
        return Stream.of(Level.values())
                .filter(level -> JUDGE.deduce(puzzle).advance(level))
                .findFirst()
                .orElse(Level.UNRATED);
    }

    private static void proveThatCagesAndSealsNeedEachOther(Puzzle puzzle, String code) {
        assertThat(SatProver.answers(new Puzzle(puzzle.givens(), List.of(), puzzle.seals())))
                .as(code)
                .hasSize(2);
        assertThat(puzzle.seals()).as(code).hasSizeGreaterThanOrEqualTo(3);
        Stream<Seal> needed = puzzle.seals().stream().filter(seal -> {
            List<Seal> others = new ArrayList<>(puzzle.seals());
            others.remove(seal);
            return SatProver.answers(new Puzzle(puzzle.givens(), puzzle.cages(), others))
                            .size()
                    == 2;
        });
        assertThat(needed.limit(2)).as(code).hasSize(2);
    }

    private static Recipe calcudoku(int size, Level level, CageSizes cages, Values values, boolean longCages) {
        return new Recipe(Game.CALCUDOKU, size, level, Recipe.ALL_OPERATIONS, false, cages, values, longCages);
    }
}
