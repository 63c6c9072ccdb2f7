package brassatlas.solver.drill;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.PuzzleCode;
import brassatlas.proof.Checker;
import brassatlas.proof.Drill;
import brassatlas.proof.Hint;
import brassatlas.proof.Judgement;
import brassatlas.proof.Step;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.DealtPuzzles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Run with {@code -Ddrills=320} for the long check. */
class JudgeTest {
    private static final int DRILLS = Integer.getInteger("drills", 1);

    @ParameterizedTest
    @CsvSource({"LINE_SUM,CALCUDOKU", "LINE_PRODUCT,CALCUDOKU", "LINE_SUM,MATHRAX", "LINE_PRODUCT,MATHRAX"})
    void aMoveIsAcceptedExactlyWhereSomeLinesCannotMakeTheirTotal(Technique technique, Game game) {
        int accepted = 0;
        for (int seed = 0; seed < DRILLS; seed++) {
            Drill drill = drill(technique, game, seed);
            for (int cell : openCells(drill)) {
                List<Integer> digits = Digits.list(drill.candidates().get(cell));
                List<Integer> standing = digits.stream()
                        .filter(digit -> allTotalsCanBeMade(drill, technique, cell, digit))
                        .toList();
                for (int digit : digits) {
                    assertThat(judge(drill, Hint.Kind.REMOVE_NOTE, cell, digit).accepted())
                            .as("seed %d: %d in cell %d", seed, digit, cell)
                            .isEqualTo(!standing.contains(digit));
                }
                assertThat(judge(drill, Hint.Kind.ENTER_DIGIT, cell, standing.get(0))
                                .accepted())
                        .isEqualTo(standing.size() == 1);
                accepted += digits.size() - standing.size();
            }
        }
        assertThat(accepted).isGreaterThanOrEqualTo(DRILLS);
    }

    /** Not "4÷ can only be 4÷1. So the cell can only be 1, 2 or 4." */
    @ParameterizedTest
    @CsvSource({"ORIGINAL_COMBINATIONS", "CURRENT_COMBINATIONS"})
    void aRightMoveIsToldWithAllThatItsReasonTakesFromTheCell(Technique technique) {
        int severalAtOnce = 0;
        for (int seed = 0; seed < 5; seed++) {
            Drill drill = drill(technique, Game.CALCUDOKU, seed);
            DrillPosition position = DrillPosition.at(drill.puzzle(), drill.round(), DealtPuzzles.SOLVER);
            for (Step step : position.open()) {
                int cell = step.removals().get(0).cell();
                int taken = Checker.of(drill.puzzle()).removable(step, position.candidates())[cell]
                        & position.candidates()[cell];
                List<Hint.Explanation> pages = judge(drill, Hint.Kind.REMOVE_NOTE, cell, Digits.lowest(taken))
                        .steps();
                Hint.Explanation last = pages.get(pages.size() - 1);
                int before = position.candidates()[cell];
                // A page that only rules digits out draws no long list of the others, and must then strike them all.
                assertThat(last.marks())
                        .as(last.sentence())
                        .filteredOn(mark -> mark.cell() == cell)
                        .map(mark -> mark.kept() == Digits.NONE ? before & ~mark.removed() : mark.kept())
                        .containsExactly(before & ~taken);
                severalAtOnce += Digits.isSingle(taken) ? 0 : 1;
            }
        }
        assertThat(severalAtOnce).isPositive();
    }

    @ParameterizedTest
    @CsvSource({
        "CROSSING_LINES,CALCUDOKU",
        "CROSSING_LINES,MATHRAX",
        "CURRENT_COMBINATIONS,CALCUDOKU",
        "LINE_ARRANGEMENTS,CALCUDOKU"
    })
    void everyDigitThatASolutionEndsByStrikingIsARightMove(Technique technique, Game game) {
        int struck = 0;
        for (int seed = 0; seed < DRILLS; seed++) {
            Drill drill = drill(technique, game, seed);
            for (Hint.Mark mark :
                    drill.solution().get(drill.solution().size() - 1).marks()) {
                for (int digit : Digits.list(mark.removed())) {
                    assertThat(judge(drill, Hint.Kind.REMOVE_NOTE, mark.cell(), digit)
                                    .accepted())
                            .as("seed %d: %d in cell %d", seed, digit, mark.cell())
                            .isTrue();
                    struck++;
                }
            }
        }
        assertThat(struck).isGreaterThanOrEqualTo(DRILLS);
    }

    /** The solver finds these products, but none of a hint's patterns does. */
    @ParameterizedTest
    @CsvSource({"1c6H2gNcwF9aalgcb6qiclN1Pdq4QUSsI,13", "1c6N2Qx4Up38OmcKg9jpwrhd2JmGQN0YFS,14"})
    void aRightMoveIsExplainedWhereAHintHasNoWordsForIt(String code, int cell) {
        Judgement judgement = new Judge(DealtPuzzles.SOLVER)
                .judge(PuzzleCode.parse(code).orElseThrow(), 18, new Hint.Conclusion(Hint.Kind.REMOVE_NOTE, cell, 2));
        assertThat(judgement.accepted()).isTrue();
        assertThat(judgement.steps())
                .singleElement()
                .matches(page -> page.sentence().endsWith("cannot be 2."));
    }

    private static boolean allTotalsCanBeMade(Drill drill, Technique technique, int cell, int digit) {
        int size = drill.puzzle().size();
        List<Integer> supposed = new ArrayList<>(drill.candidates());
        supposed.set(cell, Digits.of(digit));
        for (Line first : Line.all(size)) {
            List<Integer> band = new ArrayList<>();
            for (int index = first.index(); index < Math.min(size, first.index() + 3); index++) {
                band.addAll(new Line(first.axis(), index).cells(size));
                if (!new Filling(drill.puzzle(), supposed, band, technique == Technique.LINE_SUM).makesTheTotal()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Tries every candidate in every cell of some lines and of their clues, one cell at a time. */
    private static final class Filling {
        private final int size;
        private final List<Integer> candidates;
        private final List<Integer> band;
        private final boolean isSum;
        private final List<Clue> clues;
        private final List<Integer> cells;
        private final int[] digits;
        private final Set<List<Long>> tried = new HashSet<>();

        Filling(Puzzle puzzle, List<Integer> candidates, List<Integer> band, boolean isSum) {
            this.size = puzzle.size();
            this.candidates = candidates;
            this.band = band;
            this.isSum = isSum;
            clues = puzzle.clues().stream()
                    .filter(clue -> !Collections.disjoint(clue.cells(), band))
                    .toList();
            cells = Stream.concat(clues.stream().flatMap(clue -> clue.cells().stream()), band.stream())
                    .distinct()
                    .toList();
            digits = new int[puzzle.cellCount()];
        }

        boolean makesTheTotal() {
            long total = isSum ? 0 : 1;
            for (int i = 0; i < band.size(); i++) {
                total = isSum ? total + i % size + 1 : total * (i % size + 1);
            }
            return makes(total, 0);
        }

        private boolean makes(long rest, int filled) {
            if (filled == cells.size()) {
                return rest == (isSum ? 0 : 1);
            }
            List<Long> state = new ArrayList<>(List.of(rest, (long) filled));
            clues.stream()
                    .filter(clue -> !isFull(clue))
                    .forEach(clue -> clue.cells().forEach(cell -> state.add((long) digits[cell])));
            if (!tried.add(state)) {
                return false;
            }
            int cell = cells.get(filled);
            for (int digit : Digits.list(candidates.get(cell))) {
                digits[cell] = digit;
                boolean counts = band.contains(cell);
                if ((isSum || !counts || rest % digit == 0)
                        && clues.stream().allMatch(clue -> !clue.cells().contains(cell) || !isFull(clue) || holds(clue))
                        && makes(!counts ? rest : isSum ? rest - digit : rest / digit, filled + 1)) {
                    return true;
                }
            }
            digits[cell] = 0;
            return false;
        }

        private boolean isFull(Clue clue) {
            return clue.cells().stream().allMatch(cell -> digits[cell] != 0);
        }

        private boolean holds(Clue clue) {
            for (int one : clue.cells()) {
                for (int other : clue.cells()) {
                    if (one != other && digits[one] == digits[other] && Line.shared(size, one, other)) {
                        return false;
                    }
                }
            }
            return clue.holds(
                    clue.cells().stream().mapToInt(cell -> digits[cell]).toArray());
        }
    }

    private static int[] openCells(Drill drill) {
        return IntStream.range(0, drill.puzzle().cellCount())
                .filter(cell -> !Digits.isSingle(drill.candidates().get(cell)))
                .toArray();
    }

    private static Drill drill(Technique technique, Game game, int seed) {
        return new DrillFinder(DealtPuzzles.SOLVER).find(technique, game, seed);
    }

    private static Judgement judge(Drill drill, Hint.Kind kind, int cell, int digit) {
        return new Judge(DealtPuzzles.SOLVER)
                .judge(drill.puzzle(), drill.round(), new Hint.Conclusion(kind, cell, digit));
    }
}
