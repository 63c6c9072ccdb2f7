package brassatlas.charts.sat;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Labels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SatProverTest {
    private static final int SIZE = 4;
    private static final List<Grid> SQUARES = new ArrayList<>();
    private static final List<List<Integer>> SHAPES = List.of(
            List.of(0, 1, 4), List.of(2, 3), List.of(5, 6, 9, 10), List.of(7, 11), List.of(8, 12), List.of(13, 14, 15));

    static {
        fill(new int[SIZE * SIZE], 0);
    }

    @Test
    void agreesWithTryingEverySquare() {
        Random random = new Random(1);
        int[] seen = new int[3];
        for (int round = 0; round < 400; round++) {
            Puzzle puzzle = randomPuzzle(random);
            List<Grid> expected = SQUARES.stream().filter(puzzle::isSolvedBy).toList();
            List<Grid> answers = SatProver.answers(puzzle);
            assertThat(answers).hasSize(Math.min(2, expected.size())).doesNotHaveDuplicates();
            assertThat(expected.containsAll(answers)).isTrue();
            seen[answers.size()]++;
        }
        assertThat(Arrays.stream(seen).min().orElseThrow()).isGreaterThan(20);
    }

    @ParameterizedTest
    @EnumSource(Values.class)
    void theSearchAndSat4jBothAgreeWithTryingEverySquare(Values values) {
        Random random = new Random(2);
        Solver solver = new Solver();
        int[] seen = new int[3];
        for (int round = 0; round < 200; round++) {
            Puzzle puzzle = widerPuzzle(values, random);
            List<Grid> expected = SQUARES.stream().filter(puzzle::isSolvedBy).toList();
            for (List<Grid> answers :
                    List.of(SatProver.answers(puzzle), solver.answers(puzzle).found())) {
                assertThat(answers).hasSize(Math.min(2, expected.size())).doesNotHaveDuplicates();
                assertThat(expected.containsAll(answers)).isTrue();
            }
            seen[Math.min(2, expected.size())]++;
        }
        assertThat(seen).as("boards with no answer, one and several").doesNotContain(0);
    }

    /** Its cages take any operation that fits, long − and ÷ too, and now and then a wrong target. */
    private static Puzzle widerPuzzle(Values values, Random random) {
        int[] square = SQUARES.get(random.nextInt(SQUARES.size())).toArray();
        List<Cage> cages = new ArrayList<>();
        while (cages.size() < SHAPES.size()) {
            List<Integer> cells = SHAPES.get(cages.size());
            Operation operation = Operation.ARITHMETIC.get(random.nextInt(4));
            int target = Labels.target(operation, values, square, cells);
            if (target != Labels.NO_TARGET) {
                Operation shown = random.nextInt(4) == 0 ? Operation.HIDDEN : operation;
                cages.add(new Cage(shown, target + (random.nextInt(20) == 0 ? 1 : 0), cells, values));
            }
        }
        return new Puzzle(Grid.empty(SIZE), cages, List.of());
    }

    @Test
    void findsNoAnswerWhereATargetIsOutOfReach() {
        List<Integer> all = java.util.stream.IntStream.range(0, 9).boxed().toList();
        assertThat(SatProver.answers(
                        new Puzzle(Grid.empty(3), List.of(Cage.standard(Operation.ADD, 99, all)), List.of())))
                .isEmpty();
    }

    private static Puzzle randomPuzzle(Random random) {
        Grid square = SQUARES.get(random.nextInt(SQUARES.size()));
        List<Cage> cages = new ArrayList<>();
        Grid givens = Grid.empty(SIZE);
        if (random.nextBoolean()) {
            for (List<Integer> cells : SHAPES) {
                cages.add(randomCage(random, cells, square.digitsAt(cells)));
            }
        } else {
            int cell = random.nextInt(SIZE * SIZE);
            givens = givens.with(cell, square.digit(cell));
        }
        List<Seal> seals = new ArrayList<>();
        if (random.nextBoolean()) {
            Operation operation = List.of(
                            Operation.ADD,
                            Operation.SUBTRACT,
                            Operation.MULTIPLY,
                            Operation.DIVIDE,
                            Operation.EVEN,
                            Operation.ODD)
                    .get(random.nextInt(6));
            int corner = random.nextInt(SIZE - 1) * SIZE + random.nextInt(SIZE - 1);
            seals.add(Seal.at(SIZE, corner, operation, operation.hasTarget() ? random.nextInt(6) : 0));
        }
        return new Puzzle(givens, cages, seals);
    }

    private static Cage randomCage(Random random, List<Integer> cells, int[] digits) {
        while (true) {
            Operation operation =
                    random.nextInt(5) == 0 ? Operation.HIDDEN : Operation.ARITHMETIC.get(random.nextInt(4));
            if (cells.size() == 2 || !operation.needsTwoCells()) {
                Cage cage = Cage.standard(operation, random.nextInt(150), cells);
                if (cage.holds(digits)) {
                    return cage;
                }
            }
        }
    }

    private static void fill(int[] digits, int cell) {
        if (cell == digits.length) {
            SQUARES.add(Grid.of(SIZE, digits));
            return;
        }
        for (int digit = 1; digit <= SIZE; digit++) {
            boolean free = true;
            for (int other = 0; other < cell; other++) {
                free &= digits[other] != digit || !Line.shared(SIZE, cell, other);
            }
            if (free) {
                digits[cell] = digit;
                fill(digits, cell + 1);
            }
        }
    }
}
