package brassatlas.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecipeTest {
    @ParameterizedTest
    @CsvSource({
        "MATHRAX, 3, EASY, ADD, false, true",
        "MATHRAX, 3, EASY, SUBTRACT, false, false",
        "MATHRAX, 4, EASY, SUBTRACT, false, true",
        "MATHRAX, 4, EASY, ADD, true, false",
        "MATHRAX, 5, EXPERT, MULTIPLY, false, false",
        "MATHRAX, 5, HARD, MULTIPLY, false, true",
        "MATHRAX, 6, EXPERT, MULTIPLY, false, true",
        "CALCUDOKU, 6, MASTER, SUBTRACT, false, true",
        "CALCUDOKU, 6, MASTER, MULTIPLY, false, false",
        "CALCUDOKU, 5, EXPERT, MULTIPLY, false, true",
        "CALCUDOKU, 5, EASY, EVEN, false, false",
        "CALCUDOKU, 7, EASY, ADD, true, true",
        "CALCUDOKU, 8, EASY, ADD, true, false",
        "CALCUDOKU, 8, EASY, ADD, false, true",
        "SEALED, 8, EASY, ADD, true, true",
        "SEALED, 5, EASY, MULTIPLY, false, false",
        "SEALED, 6, MEDIUM, MULTIPLY, false, true",
        "SEALED, 6, HARD, MULTIPLY, false, false"
    })
    void oneOperationAloneIsRefusedOnlyWhereItMakesTooFewPuzzles(
            Game game, int size, Level level, Operation operation, boolean hidden, boolean dealable) {
        assertThat(Recipe.of(game, size, level, Set.of(operation), hidden).isDealable())
                .isEqualTo(dealable);
    }
}
