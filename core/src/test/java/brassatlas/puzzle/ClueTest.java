package brassatlas.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClueTest {
    @ParameterizedTest
    @CsvSource({
        "ADD, 7, 3, 4, true",
        "ADD, 7, 3, 5, false",
        "SUBTRACT, 2, 3, 5, true",
        "SUBTRACT, 0, 4, 4, true",
        "SUBTRACT, 2, 3, 4, false",
        "MULTIPLY, 12, 2, 6, true",
        "MULTIPLY, 12, 2, 5, false",
        "DIVIDE, 2, 3, 6, true",
        "DIVIDE, 2, 2, 5, false",
        "DIVIDE, 1, 4, 4, true",
        "DIVIDE, 9, 1, 9, true",
        "DIVIDE, 536870913, 8, 8, false",
        "HIDDEN, 8, 2, 6, true",
        "HIDDEN, 4, 2, 6, true",
        "HIDDEN, 12, 2, 6, true",
        "HIDDEN, 3, 2, 6, true",
        "HIDDEN, 5, 2, 6, false",
        "EVEN, 0, 2, 6, true",
        "EVEN, 0, 2, 5, false",
        "ODD, 0, 1, 5, true",
        "ODD, 0, 1, 4, false"
    })
    void anOperationHoldsExactlyAndInEitherOrder(Operation operation, int target, int a, int b, boolean holds) {
        assertThat(operation.holds(target, a, b)).isEqualTo(holds);
        assertThat(operation.holds(target, b, a)).isEqualTo(holds);
    }

    @Test
    void aSealHoldsForEachDiagonalSeparately() {
        Seal seal = Seal.at(6, 7, Operation.ADD, 7);

        assertThat(seal.fallingPair()).containsExactly(7, 14);
        assertThat(seal.risingPair()).containsExactly(8, 13);
        assertThat(seal.holds(new int[] {1, 2, 5, 6})).isTrue();
        assertThat(seal.holds(new int[] {1, 6, 2, 5})).isFalse();
        assertThat(seal.holds(new int[] {1, 2, 4, 6})).isFalse();
    }

    @Test
    void theDiagonalsOfASealNeverShareADigit() {
        assertThat(combinations(Seal.at(6, 0, Operation.MULTIPLY, 12), 6))
                .containsExactlyInAnyOrder("2346", "2436", "6342", "6432", "3264", "3624", "4263", "4623");
    }

    @Test
    void aCageRepeatsADigitOnlyAcrossDifferentLines() {
        assertThat(combinations(Cage.standard(Operation.MULTIPLY, 12, List.of(0, 1, 5)), 4))
                .contains("232")
                .doesNotContain("223", "322");
    }

    @Test
    void aLargerHiddenCageAddsOrMultiplies() {
        Cage cage = Cage.standard(Operation.HIDDEN, 8, List.of(0, 1, 2));

        assertThat(cage.holds(new int[] {1, 3, 4})).isTrue();
        assertThat(cage.holds(new int[] {1, 2, 4})).isTrue();
        assertThat(cage.holds(new int[] {1, 2, 3})).isFalse();
    }

    @Property(seed = "2", tries = 200)
    void enumerationGivesUpEarlyOnlyWhereNothingIsLost(
            @ForAll @IntRange(max = 2) int kind, @ForAll @IntRange(max = 130) int target) {
        Operation operation =
                List.of(Operation.ADD, Operation.MULTIPLY, Operation.HIDDEN).get(kind);
        List<String> expected = new ArrayList<>();
        for (int a = 1; a <= 5; a++) {
            for (int b = 1; b <= 5; b++) {
                for (int c = 1; c <= 5; c++) {
                    boolean adds = a + b + c == target && operation != Operation.MULTIPLY;
                    boolean multiplies = a * b * c == target && operation != Operation.ADD;
                    if (a != b && b != c && (adds || multiplies)) {
                        expected.add("" + a + b + c);
                    }
                }
            }
        }

        assertThat(combinations(Cage.standard(operation, target, List.of(0, 1, 6)), 5))
                .isEqualTo(expected);
    }

    @Test
    void enumerationSaysWhenItsBudgetRunsOut() {
        Cage pair = Cage.standard(Operation.ADD, 4, List.of(0, 1));

        assertThat(Combinations.forEach(pair, 3, everyDigit(3), 9, digits -> {}))
                .isTrue();
        assertThat(Combinations.forEach(pair, 3, everyDigit(3), 8, digits -> {}))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "ADD, 4, true",
        "ADD, 3, false",
        "ADD, 12, true",
        "ADD, 13, false",
        "MULTIPLY, 50, true",
        "MULTIPLY, 52, false",
        "MULTIPLY, 9, false"
    })
    void aCageIsGivenUpOnceItsOpenCellsCannotReachTheTarget(Operation operation, int target, boolean mayHold) {
        assertThat(Cage.standard(operation, target, List.of(0, 1, 6)).mayHold(new int[] {2, 0, 0}, 1, 5))
                .isEqualTo(mayHold);
    }

    @Test
    void aSealKnowsEachCellsOppositeAndEachDigitsPartners() {
        Seal seal = Seal.at(6, 7, Operation.SUBTRACT, 3);

        assertThat(seal.cells()).map(seal::opposite).containsExactly(14, 13, 8, 7);
        assertThat(Digits.list(seal.partners(Digits.of(3) | Digits.of(4), 6))).containsExactly(1, 6);
    }

    private static List<String> combinations(Clue clue, int size) {
        List<String> found = new ArrayList<>();
        Combinations.forEach(
                clue,
                size,
                everyDigit(size),
                Combinations.BUDGET,
                digits -> found.add(Arrays.toString(digits).replaceAll("\\D", "")));
        return found;
    }

    private static int[] everyDigit(int size) {
        int[] candidates = new int[size * size];
        Arrays.fill(candidates, Digits.upTo(size));
        return candidates;
    }
}
