package brassatlas.solver.hint;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.engine.HintRequest;
import brassatlas.format.Examples;
import brassatlas.proof.Hint;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Values;
import brassatlas.solver.DealtPuzzles;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps hints from growing again. The benchmark sets them beside the first release's. */
class HintLengthTest {
    private static final int BOARDS = 4;

    private final Hints hints = new Hints(DealtPuzzles.SOLVER);

    /** Each limit is about a tenth above the mean of these boards. */
    @ParameterizedTest
    @CsvSource({
        "CALCUDOKU, 6, HARD, 1080, 85",
        "MATHRAX, 6, HARD, 1040, 138",
        "CALCUDOKU, 9, EXPERT, 2660, 146",
        "MATHRAX, 9, EXPERT, 2610, 116",
        "CALCUDOKU, 7, MASTER, 2040, 302"
    })
    void aBoardAndItsLongestHintTakeFewWords(Game game, int size, Level level, int words, int longest) {
        List<int[]> boards = IntStream.range(0, BOARDS)
                .mapToObj(seed -> HintedGame.withoutNotes(hints, DealtPuzzles.deal(Recipe.of(game, size, level), seed)))
                .map(played ->
                        played.hints().stream().mapToInt(HintedGame::words).toArray())
                .toList();

        assertThat(boards.stream().flatMapToInt(IntStream::of).sum() / BOARDS).isLessThanOrEqualTo(words);
        assertThat(boards.stream()
                                .mapToInt(board -> IntStream.of(board).max().orElseThrow())
                                .sum()
                        / BOARDS)
                .isLessThanOrEqualTo(longest);
    }

    @Test
    void aBoardThatNeedsDozensOfTrialsForItsFirstDigitGetsItWithinTheBudget() {
        Puzzle hidden = Examples.read("1c9yZkA4i2961UQCc26yOAi3s8BpZ2h0Mk96Of1McxPYfOiFMy1zF7y8WswAm6zVMy1D27xx4owHW");

        Hint hint = (Hint) HintedGame.next(hints, HintRequest.of(hidden, hidden.givens(), cell -> Digits.NONE));

        assertThat(hint.steps()).hasSizeLessThan(500);
    }

    static Stream<Recipe> widerKinds() {

        return Stream.concat(
                Stream.of(Values.values())
                        .flatMap(values -> Stream.of(
                                calcudoku(6, Level.EXPERT, CageSizes.USUAL, values, false),
                                calcudoku(6, Level.EASY, CageSizes.USUAL, values, true))),
                Stream.of(
                        Recipe.of(Game.CALCUDOKU, 12, Level.EXPERT),
                        Recipe.of(Game.MATHRAX, 10, Level.HARD),
                        calcudoku(6, Level.EXPERT, CageSizes.LARGE, Values.ONE, false)));
    }

    @ParameterizedTest
    @MethodSource("widerKinds")
    void everyWiderKindIsFinishedInItsOwnNumbers(Recipe recipe) {
        Verdict.Proved proved = DealtPuzzles.deal(recipe, 1);
        Puzzle puzzle = proved.puzzle();

        for (Hint hint : HintedGame.withoutNotes(hints, proved).hints()) {
            assertThat(hint.steps().get(hint.steps().size() - 1).sentence())
                    .endsWith(" " + puzzle.values().text(hint.conclusion().digit()) + ".");
            assertThat(hint.steps())
                    .noneMatch(step -> (step.sumText() + step.sentence()).matches(".*([+−×÷] ?−\\d|-\\d).*"));
        }
    }

    private static Recipe calcudoku(int size, Level level, CageSizes cages, Values values, boolean longCages) {
        return new Recipe(Game.CALCUDOKU, size, level, Recipe.ALL_OPERATIONS, false, cages, values, longCages);
    }
}
