package brassatlas.solver.generate;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.solver.Solver;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LatinSquaresTest {
    @Test
    void drawsAllSquaresOfOrderFourEvenly() {
        int squares = 576;
        int expected = 100;
        SeededRandom random = new SeededRandom(1);
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < squares * expected; i++) {
            counts.merge(Arrays.toString(LatinSquares.draw(4, random)), 1, Integer::sum);
        }
        double chiSquare = counts.values().stream()
                .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                .sum();
        assertThat(counts).hasSize(squares);
        // With 575 degrees of freedom, an even draw exceeds 690 less than once in a thousand.
        assertThat(chiSquare).isLessThan(690);
    }

    @Test
    void leavesItsCyclicStartBehind() {
        // Of the 161,280 squares of order five, only the 17,280 shuffles of the cyclic one have no 2×2 subsquare.
        SeededRandom random = new SeededRandom(2);
        int cyclic = 0;
        for (int i = 0; i < 5600; i++) {
            cyclic += hasSubsquare(5, LatinSquares.draw(5, random)) ? 0 : 1;
        }
        assertThat(cyclic).isBetween(520, 680);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 8, 9})
    void squaresStayLatinThroughTheClimbForSeals(int size) {
        DealTools tools = DealTools.of(size, new Solver(), Recipe.of(Game.CALCUDOKU, size, Level.EASY));
        SealChooser chooser = new SealChooser(Recipe.of(Game.MATHRAX, size, Level.EASY), tools.random());
        for (int changes = 0; changes < 50; changes++) {
            int[] square = RichSquares.draw(size, changes, chooser, tools);
            Puzzle sealed = new Puzzle(Grid.empty(size), List.of(), chooser.choose(square));
            assertThat(sealed.isSolvedBy(Grid.of(size, square))).isTrue();
        }
    }

    private static boolean hasSubsquare(int size, int[] square) {
        for (int cell = 0; cell < square.length; cell++) {
            for (int below = cell + size; below < square.length; below += size) {
                if (DigitSwap.through(size, square, cell, below).cells().size() == 2) {
                    return true;
                }
            }
        }
        return false;
    }
}
