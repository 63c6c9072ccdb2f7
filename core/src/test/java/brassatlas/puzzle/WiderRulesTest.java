package brassatlas.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.text.PuzzleWords;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WiderRulesTest {
    @ParameterizedTest
    @CsvSource({
        "SUBTRACT, 5, -2 3, true",
        "SUBTRACT, 1, -2 3, false",
        "SUBTRACT, 0, 1 3 2, true",
        "SUBTRACT, 4, 3 -2 1, true",
        "DIVIDE, 0, 3 0, true",
        "DIVIDE, 0, 0 1 0, false",
        "DIVIDE, 3, 3 0, false",
        "DIVIDE, -2, 4 -2, true",
        "DIVIDE, 2, -1 -2, true",
        "DIVIDE, -3, -1 6 2, true",
        "MULTIPLY, 0, 0 5 0, true",
        "MULTIPLY, -6, -2 3 1, true",
        "MULTIPLY, 6, -2 3 1, false",
        "HIDDEN, 0, 1 3 2, false",
        "HIDDEN, -2, 4 -2, true"
    })
    void eachOperationIsSettledForZeroAndNegatives(Operation operation, int target, String numbers, boolean holds) {
        int[] digits = Arrays.stream(numbers.split(" "))
                .mapToInt(number -> Values.NEGATIVE.digitOf(Integer.parseInt(number), 12))
                .toArray();
        assertThat(new Cage(operation, target, firstCells(digits.length), Values.NEGATIVE).holds(digits))
                .isEqualTo(holds);
    }

    @Property(tries = 3000, seed = "1")
    void aCageAgreesWithExactArithmeticAndNeverGivesUpEarly(@ForAll long seed) {
        Random random = new Random(seed);
        Values values = List.of(Values.values()).get(random.nextInt(5));
        int size = 3 + random.nextInt(10);
        int[] digits = random.ints(2 + random.nextInt(random.nextBoolean() ? 3 : 9), 1, size + 1)
                .toArray();
        List<BigInteger> numbers = Arrays.stream(digits)
                .mapToObj(digit -> BigInteger.valueOf(values.value(digit)))
                .toList();
        for (Operation operation : Operation.ARITHMETIC) {
            List<BigInteger> results = results(operation, numbers);
            // A product cut down to an int is the target that an overflow would accept.
            List<Integer> targets = new ArrayList<>(List.of(0, 1, 2, -1, random.nextInt(40)));
            results.forEach(result -> targets.add(result.intValue()));
            for (int target : targets) {
                if (Math.abs((long) target) <= Clue.MAX_TARGET
                        && (target >= 0 || Cage.mayBeNegative(operation, values))) {
                    Cage cage = new Cage(operation, target, firstCells(digits.length), values);
                    boolean holds = results.contains(BigInteger.valueOf(target));
                    assertThat(cage.holds(digits)).as("%s %s", cage, numbers).isEqualTo(holds);
                    for (int count = 1; holds && count <= digits.length; count++) {
                        assertThat(cage.mayHold(digits, count, size))
                                .as("%s %s", cage, numbers)
                                .isTrue();
                    }
                }
            }
        }
    }

    @Test
    void aNegativeTargetNeverReadsAsASubtraction() {
        assertThat(PuzzleWords.label(new Cage(Operation.ADD, -3, firstCells(2), Values.NEGATIVE)))
                .isEqualTo("(−3)+");
        assertThat(Values.NEGATIVE.notesText(Digits.upTo(4), 4)).isEqualTo("−2 −1 0 1");
        assertThat(Values.ONE.notesText(Digits.upTo(4), 9)).isEqualTo("1234");
    }

    @Test
    void aLargeGridKeepsOneCharacterForEachCell() {
        Grid grid = Grid.empty(12).with(0, 12).with(143, 10);
        assertThat(Grid.parse(12, grid.toString())).isEqualTo(grid);
    }

    private static List<Integer> firstCells(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    private static List<BigInteger> results(Operation operation, List<BigInteger> numbers) {
        List<BigInteger> results = new ArrayList<>();
        for (int i = 0; i < numbers.size(); i++) {
            List<BigInteger> others = new ArrayList<>(numbers);
            BigInteger head = others.remove(i);
            BigInteger sum = others.stream().reduce(BigInteger.ZERO, BigInteger::add);
            BigInteger product = others.stream().reduce(BigInteger.ONE, BigInteger::multiply);
            switch (operation) {
                case ADD -> results.add(head.add(sum));
                case SUBTRACT -> results.add(head.subtract(sum));
                case MULTIPLY -> results.add(head.multiply(product));
                default -> {
                    if (product.signum() != 0 && head.remainder(product).signum() == 0) {
                        results.add(head.divide(product));
                    }
                }
            }
        }
        return results;
    }
}
