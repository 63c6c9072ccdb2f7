package brassatlas.app;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.PuzzleCode;
import brassatlas.proof.Technique;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.solver.Solver;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StopTest {
    private static final Map<String, Set<Operation>> SIGNS_TAUGHT = Map.of(
            "sums", Set.of(Operation.ADD),
            "differences", Set.of(Operation.SUBTRACT),
            "products", Set.of(Operation.MULTIPLY, Operation.DIVIDE),
            "parity", Set.of(Operation.EVEN, Operation.ODD));

    @ParameterizedTest
    @EnumSource(names = {"CALCUDOKU", "MATHRAX"})
    void eachBoardNeedsItsStopsIdeaAndOnlyWhatHasBeenTaught(Game game) {
        Set<Operation> taught = new HashSet<>();
        boolean repeatsTaught = false;
        for (Stop stop : Stop.path(game)) {
            taught.addAll(SIGNS_TAUGHT.getOrDefault(stop.id(), Set.of()));
            repeatsTaught |= stop.id().equals("repeats");
            for (String code : stop.boards()) {
                Puzzle puzzle = PuzzleCode.parse(code).orElseThrow();
                Verdict.Proved proved = (Verdict.Proved) new Solver().examine(puzzle);
                assertThat(PuzzleCode.write(puzzle)).isEqualTo(code);
                assertThat(puzzle.game()).isEqualTo(game);
                assertThat(proved.level()).as(code).isEqualTo(stop.level());
                assertThat(puzzle.clues()).as(code).map(Clue::operation).isSubsetOf(taught);
                if (!repeatsTaught || stop.id().equals("repeats")) {
                    assertThat(repeatsADigit(proved)).as(code).isEqualTo(repeatsTaught);
                }
                if (SIGNS_TAUGHT.containsKey(stop.id())) {
                    assertThat(puzzle.clues())
                            .as(code)
                            .map(Clue::operation)
                            .containsAnyElementsOf(SIGNS_TAUGHT.get(stop.id()));
                }
                assertNeedsTheIdea(stop, proved);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CALCUDOKU", "MATHRAX"})
    void aPathTeachesEveryTechniqueAndHasNoBoardTwice(Game game) {
        assertThat(Stop.path(game).stream().flatMap(stop -> stop.technique().stream()))
                .containsExactlyInAnyOrder(Technique.values());
        assertThat(Stop.path(game)).flatMap(Stop::boards).doesNotHaveDuplicates();
    }

    /** All Easy boards use the solver's first three techniques, so a simpler solver tells them apart. */
    private static void assertNeedsTheIdea(Stop stop, Verdict.Proved proved) {
        if (stop.level() != Level.EASY) {
            assertThat(Collections.max(proved.techniques()))
                    .isEqualTo(stop.technique().orElseThrow());
            return;
        }
        List<Boolean> expected = switch (stop.id()) {
            case "combinations" -> List.of(false, false, true);
            case "only-place" -> List.of(false, false, false);
            default -> List.of(false, true, true);
        };
        assertThat(Stream.of(Sight.values()).map(sight -> isSolvedCellByCell(proved.puzzle(), sight)))
                .as(stop.id())
                .isEqualTo(expected);
    }

    /** What a player sees when asking which digits fit a cell. */
    private enum Sight {
        LINES,
        LAST_CELL_OF_A_CLUE,
        COMBINATIONS
    }

    private static boolean isSolvedCellByCell(Puzzle puzzle, Sight sight) {
        Grid grid = puzzle.givens();
        for (int look = 0; look < grid.cellCount() * grid.cellCount(); look++) {
            int cell = look % grid.cellCount();
            List<Grid> fitting = fillings(grid, cell)
                    .filter(tried -> puzzle.cluesAt(cell).stream().allMatch(clue -> allows(clue, tried, cell, sight)))
                    .toList();
            grid = fitting.size() == 1 ? fitting.get(0) : grid;
        }
        return grid.isFull();
    }

    private static boolean allows(Clue clue, Grid grid, int cell, Sight sight) {
        if (sight != Sight.LAST_CELL_OF_A_CLUE) {
            return sight == Sight.LINES || canBeMet(clue, grid);
        }
        if (clue instanceof Seal seal) {
            int across = grid.digit(seal.opposite(cell));
            return seal.operation().hasTarget()
                    ? across == 0 || seal.operation().holds(seal.target(), grid.digit(cell), across)
                    : (grid.digit(cell) % 2 == 0) == (seal.operation() == Operation.EVEN);
        }
        return clue.cells().stream().anyMatch(other -> grid.digit(other) == 0) || canBeMet(clue, grid);
    }

    private static boolean canBeMet(Clue clue, Grid grid) {
        return clue.cells().stream()
                .filter(cell -> grid.digit(cell) == 0)
                .findFirst()
                .map(cell -> fillings(grid, cell).anyMatch(tried -> canBeMet(clue, tried)))
                .orElseGet(() -> clue.holds(grid.digitsAt(clue.cells())));
    }

    /** The grid with each digit that the cell's row and column lack; none where the cell is filled. */
    private static Stream<Grid> fillings(Grid grid, int cell) {
        return IntStream.rangeClosed(1, grid.digit(cell) == 0 ? grid.size() : 0)
                .filter(digit -> IntStream.range(0, grid.cellCount())
                        .noneMatch(other -> grid.digit(other) == digit && Line.shared(grid.size(), cell, other)))
                .mapToObj(digit -> grid.with(cell, digit));
    }

    private static boolean repeatsADigit(Verdict.Proved proved) {
        return proved.puzzle().cages().stream()
                .anyMatch(cage -> IntStream.of(proved.answer().digitsAt(cage.cells()))
                                .distinct()
                                .count()
                        < cage.cells().size());
    }
}
