package brassatlas.solver.generate;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.engine.DealRequest;
import brassatlas.engine.Responder;
import brassatlas.proof.Deal;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import brassatlas.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DealerTest {
    private static final Dealer DEALER = new Dealer(new Solver());

    @ParameterizedTest
    @EnumSource(Game.class)
    void aSeedGivesOnePuzzleWhateverWasDealtBefore(Game game) {
        Recipe recipe = Recipe.of(game, 6, Level.EXPERT);
        Deal first = new Dealer(new Solver()).deal(recipe, 7);
        assertThat(DEALER.deal(recipe, 8)).isNotEqualTo(first);
        assertThat(DEALER.deal(recipe, 7)).isInstanceOf(Deal.Dealt.class).isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource({"4, EASY, 4", "9, EASY, 9", "6, MEDIUM, 2", "7, HARD, 2", "6, EXPERT, 2"})
    void cagesAreVariedAndGivensAreFew(int size, Level level, int mostGivens) {
        for (Puzzle puzzle : deal(Recipe.of(Game.CALCUDOKU, size, level), 20)) {
            assertThat(puzzle.givens().filledCount()).isLessThanOrEqualTo(mostGivens);
            assertThat(puzzle.cages())
                    .anyMatch(cage -> cage.cells().size() == 2)
                    .anyMatch(cage -> cage.cells().size() > 2);
            if (puzzle.cages().size() >= 6) {
                assertThat(puzzle.cages()).map(Cage::operation).containsAll(Operation.ARITHMETIC);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 9})
    void sealsCarryMathraxAndEveryKindTurnsUpOften(int size) {
        List<Seal> seals = new ArrayList<>();
        for (Puzzle puzzle : deal(Recipe.of(Game.MATHRAX, size, Level.MEDIUM), 40)) {
            assertThat(puzzle.seals())
                    .hasSizeGreaterThanOrEqualTo(puzzle.givens().filledCount());
            seals.addAll(puzzle.seals());
        }
        for (Operation kind : Recipe.ALL_OPERATIONS) {
            assertThat(100 * Labels.count(seals, kind) / seals.size())
                    .as("%s", kind)
                    .isBetween(5, 30);
        }
    }

    @ParameterizedTest
    @EnumSource(OperationPreset.class)
    void aBeginnersPuzzleHasOnlyPairsAndSomeGivens(OperationPreset preset) {
        for (int size = Puzzle.MIN_SIZE; size <= Puzzle.LARGEST_STANDARD_SIZE; size++) {
            Recipe recipe = new Recipe(
                    Game.CALCUDOKU, size, Level.EASY, preset.operations(), false, CageSizes.PAIRS, Values.ONE, false);
            for (Puzzle puzzle : deal(recipe, size == 4 ? 200 : 5)) {
                assertThat(puzzle.cages())
                        .allMatch(cage ->
                                cage.cells().size() == 2 && preset.operations().contains(cage.operation()));
                assertThat(puzzle.givens().filledCount()).isBetween(2, size * size / 3);
                assertThat(CageSizes.of(puzzle, Level.EASY)).isEqualTo(CageSizes.PAIRS);
            }
        }
    }

    @Test
    void refusesTheSmallestSizeAtTheTopLevel() {
        assertThat(DEALER.deal(Recipe.of(Game.CALCUDOKU, 3, Level.MASTER), 1)).isEqualTo(Deal.Unmet.NOT_OFFERED);
    }

    @ParameterizedTest
    @EnumSource(names = {"SUBTRACT", "MULTIPLY", "DIVIDE"})
    void dealsSealsOfOneKindOnly(Operation kind) {
        for (Puzzle puzzle : deal(Recipe.of(Game.MATHRAX, 7, Level.MEDIUM, Set.of(kind), false), 2)) {
            assertThat(puzzle.seals()).isNotEmpty().allMatch(seal -> seal.operation() == kind);
        }
    }

    @Test
    void givesUpRatherThanDealSomethingElse() {
        // Every 5 and 7 would have to share a cage with a 1, and there are too few 1s.
        Recipe recipe = Recipe.of(Game.CALCUDOKU, 9, Level.MEDIUM, Set.of(Operation.DIVIDE), false);
        assertThat(DEALER.deal(recipe, 1)).isEqualTo(Deal.Unmet.NOT_FOUND);
    }

    @ParameterizedTest
    @CsvSource({"5, -2147483648", "6, 3", "99, 0"})
    void requestsAndRepliesSurviveTheTripToTheWorker(int size, int seed) {
        Recipe recipe = Recipe.of(Game.SEALED, size, Level.MEDIUM, OperationPreset.ADD_SUBTRACT.operations(), true);
        DealRequest request = new DealRequest(recipe, seed);
        String reply = new Responder().reply(request.encode());
        assertThat(request.decodeReply(reply)).isEqualTo(DEALER.deal(recipe, seed));
    }

    private static List<Puzzle> deal(Recipe recipe, int count) {
        return IntStream.range(0, count)
                .mapToObj(seed ->
                        ((Deal.Dealt) DEALER.deal(recipe, seed)).proved().puzzle())
                .toList();
    }
}
