package brassatlas.solver;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.RandomPuzzles;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SearchTest {
    private static final List<Grid> SQUARES_OF_FOUR = latinSquares();
    private static final List<Integer> WHOLE_GRID =
            IntStream.range(0, 81).boxed().toList();

    private final Solver solver = new Solver();

    @Property(tries = 400, seed = "1")
    void agreesWithBruteForce(@ForAll long seed) {
        Puzzle puzzle = roughlyFitted(new Random(seed));
        List<Grid> expected =
                SQUARES_OF_FOUR.stream().filter(puzzle::isSolvedBy).toList();
        Answers answers = solver.answers(puzzle);
        assertThat(answers.count())
                .isEqualTo(List.of(Answers.Count.NONE, Answers.Count.ONE, Answers.Count.SEVERAL)
                        .get(Math.min(2, expected.size())));
        assertThat(answers.found())
                .hasSize(Math.min(2, expected.size()))
                .doesNotHaveDuplicates()
                .allMatch(expected::contains);
    }

    @Test
    void findsTwoAnswersOnAnEmptyNineByNine() {
        Puzzle empty = new Puzzle(Grid.empty(9), List.of(), List.of());
        assertThat(solver.answers(empty).found())
                .hasSize(2)
                .doesNotHaveDuplicates()
                .allMatch(empty::isSolvedBy);
    }

    @Test
    void oneCageOverTheWholeGridGetsAVerdictOrIsUndecided() {
        assertThat(solver.answers(oneCage(405)).count()).isEqualTo(Answers.Count.SEVERAL);
        assertThat(solver.answers(oneCage(404)).count()).isEqualTo(Answers.Count.UNDECIDED);
    }

    @Test
    void aCageTooLargeForATableStillDecidesAnAlmostFullGrid() {
        int[] digits = solver.answers(oneCage(405)).first().toArray();
        Arrays.fill(digits, 0, 9, 0);
        List<Integer> topRow = WHOLE_GRID.subList(0, 9);
        assertThat(solver.answers(new Puzzle(
                                Grid.of(9, digits), List.of(Cage.standard(Operation.ADD, 45, topRow)), List.of()))
                        .count())
                .isEqualTo(Answers.Count.ONE);
    }

    @Test
    void runningOutOfNodesIsNeitherNoAnswerNorOne() {
        assertThat(solver.answers(Grid.empty(6), List.of(), 3).count()).isEqualTo(Answers.Count.UNDECIDED);
    }

    @Test
    void givensThatClashHaveNoAnswer() {
        assertThat(solver.answers(Grid.parse(3, "123231321"), List.of(), 10).count())
                .isEqualTo(Answers.Count.NONE);
    }

    private static Puzzle oneCage(int sum) {
        return new Puzzle(Grid.empty(9), List.of(Cage.standard(Operation.ADD, sum, WHOLE_GRID)), List.of());
    }

    /** A random puzzle whose clues nearly all fit one square, so that none, one and several answers all turn up. */
    private static Puzzle roughlyFitted(Random random) {
        Grid square = SQUARES_OF_FOUR.get(random.nextInt(SQUARES_OF_FOUR.size()));
        Puzzle shape = RandomPuzzles.of(List.of(Game.values()).get(random.nextInt(3)), 4, true, random);
        List<Cage> cages = new ArrayList<>();
        for (Cage cage : shape.cages()) {
            cages.add(IntStream.range(0, 3000)
                    .mapToObj(target -> Cage.standard(cage.operation(), target, cage.cells()))
                    .filter(fitted -> fitted.holds(square.digitsAt(cage.cells())))
                    .findFirst()
                    .orElse(cage));
        }
        List<Seal> seals = new ArrayList<>();
        for (Seal seal : shape.seals()) {
            IntStream.range(0, seal.operation().hasTarget() ? 17 : 1)
                    .mapToObj(target -> new Seal(seal.operation(), target, seal.cells()))
                    .filter(fitted -> fitted.holds(square.digitsAt(seal.cells())) || random.nextInt(60) == 0)
                    .findFirst()
                    .ifPresent(seals::add);
        }
        int[] givens = IntStream.range(0, 16)
                .map(cell -> shape.isGiven(cell) ? square.digit(cell) : 0)
                .toArray();
        return new Puzzle(Grid.of(4, givens), cages, seals);
    }

    private static List<Grid> latinSquares() {
        List<Grid> grids = List.of(Grid.empty(4));
        for (int next = 0; next < 16; next++) {
            int cell = next;
            grids = grids.stream()
                    .flatMap(grid -> IntStream.rangeClosed(1, 4)
                            .filter(digit -> IntStream.range(0, cell)
                                    .noneMatch(other -> Line.shared(4, cell, other) && grid.digit(other) == digit))
                            .mapToObj(digit -> grid.with(cell, digit)))
                    .toList();
        }
        return grids;
    }
}
