package brassatlas.solver.drill;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Course;
import brassatlas.proof.Checker;
import brassatlas.proof.Drill;
import brassatlas.proof.Hint;
import brassatlas.proof.Judgement;
import brassatlas.proof.Measure;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Trail;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Symmetry;
import brassatlas.solver.DealtPuzzles;
import brassatlas.solver.Solver;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Run with {@code -Ddrills=320} for the full proof. */
class DrillsOfEveryTechniqueTest {
    private static final int DRILLS = Integer.getInteger("drills", 2);

    private final Solver solver = DealtPuzzles.SOLVER;

    static Stream<Arguments> topics() {
        return Stream.of(Technique.values())
                .flatMap(technique -> Course.TRACKS.stream().map(game -> Arguments.of(technique, game)));
    }

    @ParameterizedTest
    @MethodSource("topics")
    void noEasierTechniqueHasAStepAndEveryMoveIsJudgedRightly(Technique technique, Game game) {
        List<Technique> easiestFirst = Technique.easiestFirst();
        Set<Drill> positions = new HashSet<>();
        for (int seed = 0; seed < DRILLS; seed++) {
            Drill drill = new DrillFinder(solver).find(technique, game, seed);
            positions.add(drill);
            int[] candidates =
                    drill.candidates().stream().mapToInt(Integer::intValue).toArray();
            Checker checker = Checker.of(drill.puzzle());
            for (Technique easier : easiestFirst.subList(0, easiestFirst.indexOf(technique))) {
                assertThat(allowedBy(easier, drill.puzzle(), checker, candidates))
                        .as("%s in seed %d", easier, seed)
                        .containsOnly(Digits.NONE);
            }
            assertJudgements(technique, drill, candidates, allowedBy(technique, drill.puzzle(), checker, candidates));
        }
        assertThat(positions.size()).isGreaterThan(DRILLS * 3 / 4);
    }

    /** Each board once, in some turn or mirror. */
    @ParameterizedTest
    @MethodSource("topics")
    void everyListedSeedGivesAShortDrillOnABoardOfItsOwn(Technique technique, Game game) {
        List<Drill> drills = IntStream.range(0, DrillSeedSearch.BOARDS)
                .mapToObj(
                        board -> new DrillFinder(solver).find(technique, game, board + board * DrillSeedSearch.BOARDS))
                .toList();
        assertThat(drills)
                .allMatch(DrillSeedSearch::isFit)
                .map(drill -> Symmetry.ALL.stream()
                        .map(symmetry -> symmetry.apply(drill.puzzle()))
                        .collect(Collectors.toSet()))
                .doesNotHaveDuplicates();
    }

    /** Tries each candidate of the cells that the solution marks, and of the first three cells. */
    private void assertJudgements(Technique technique, Drill drill, int[] candidates, int[] allowed) {
        Grid answer = solver.answers(drill.puzzle()).first();
        List<Hint.Mark> marks =
                drill.solution().get(drill.solution().size() - 1).marks();
        int accepted = 0;
        for (int cell : IntStream.concat(marks.stream().mapToInt(Hint.Mark::cell), IntStream.range(0, 3))
                .distinct()
                .toArray()) {
            for (int digit : Digits.isSingle(candidates[cell]) ? List.<Integer>of() : Digits.list(candidates[cell])) {
                Judgement crossed = judge(drill, Hint.Kind.REMOVE_NOTE, cell, digit);
                accepted += crossed.accepted() ? 1 : 0;
                assertThat(crossed.accepted() && digit == answer.digit(cell)).isFalse();
                if (technique != Technique.TRIAL && !isTotal(technique)) {
                    assertThat(crossed.accepted())
                            .as("%d in cell %d", digit, cell)
                            .isEqualTo(Digits.contains(allowed[cell], digit));
                    assertThat(judge(drill, Hint.Kind.ENTER_DIGIT, cell, digit).accepted())
                            .isEqualTo((candidates[cell] & ~allowed[cell]) == Digits.of(digit));
                }
            }
        }
        assertThat(accepted).isPositive();
    }

    private Judgement judge(Drill drill, Hint.Kind kind, int cell, int digit) {
        Judgement judgement =
                new Judge(solver).judge(drill.puzzle(), drill.round(), new Hint.Conclusion(kind, cell, digit));
        assertThat(judgement.steps()).isNotEmpty();
        return judgement;
    }

    /** A drill accepts more totals than the checker knows: see {@link JudgeTest}. */
    private static boolean isTotal(Technique technique) {
        return technique == Technique.LINE_SUM || technique == Technique.LINE_PRODUCT;
    }

    /** All that the checker lets a technique remove, over every subject. The solver has no part in it. */
    private static int[] allowedBy(Technique technique, Puzzle puzzle, Checker checker, int[] candidates) {
        List<Step> steps = subjects(technique, puzzle)
                .map(subject -> new Step(technique, subject, List.of(), List.of()))
                .map(step -> step.removing(checker.removable(step, candidates)))
                .toList();
        return Trail.struckBy(steps, candidates.length);
    }

    private static Stream<Subject> subjects(Technique technique, Puzzle puzzle) {
        int size = puzzle.size();
        List<Line> lines = Line.all(size);
        List<Integer> clues = IntStream.range(0, puzzle.clues().size()).boxed().toList();
        List<Integer> sets =
                IntStream.range(1, 1 << size).map(set -> set << 1).boxed().toList();
        List<Integer> digits = sets.stream().filter(Digits::isSingle).toList();
        return switch (technique) {
            case ONLY_CANDIDATE ->
                IntStream.range(0, puzzle.cellCount()).mapToObj(cell -> Subject.ofCell(cell, Digits.NONE));
            case ONLY_PLACE ->
                lines.stream().flatMap(line -> digits.stream().map(digit -> Subject.ofLines(List.of(line), digit)));
            case ORIGINAL_COMBINATIONS, CURRENT_COMBINATIONS ->
                clues.stream().map(clue -> Subject.ofClues(List.of(clue)));
            case LINE_ARRANGEMENTS ->
                lines.stream().flatMap(line -> sets.stream().map(set -> Subject.ofLines(List.of(line), set)));
            case CLUE_CLAIMS_DIGIT, LINE_CLAIMS_DIGIT ->
                clues.stream()
                        .flatMap(clue -> lines.stream()
                                .filter(line -> touches(puzzle, clue, List.of(line)))
                                .flatMap(line -> sets.stream()
                                        .filter(set -> Digits.count(set) <= 3)
                                        .map(set -> Subject.ofClueInLine(clue, line, set))));
            case LINE_SUM, LINE_PRODUCT ->
                parallels(sets)
                        .filter(band -> band.size() <= Measure.MAX_LINES
                                && band.get(band.size() - 1).index()
                                                - band.get(0).index()
                                        < band.size())
                        .flatMap(band -> Subject.ofLines(band, Digits.NONE).lineCells(size).stream()
                                .map(cell -> new Subject(
                                        cell,
                                        Digits.NONE,
                                        band,
                                        clues.stream()
                                                .filter(clue ->
                                                        clue < puzzle.cages().size() && touches(puzzle, clue, band))
                                                .toList())));
            case CROSSING_LINES ->
                parallels(sets)
                        .filter(some -> some.size() <= size / 2)
                        .flatMap(some -> digits.stream().map(digit -> Subject.ofLines(some, digit)));
            case CLUE_PAIR ->
                clues.stream()
                        .flatMap(clue -> clues.stream()
                                .filter(other -> !other.equals(clue))
                                .map(other -> Subject.ofClues(List.of(clue, other))));
            case TRIAL -> Stream.empty();
        };
    }

    private static Stream<List<Line>> parallels(List<Integer> sets) {
        return Stream.of(Line.Axis.values())
                .flatMap(axis -> sets.stream()
                        .map(set -> Digits.list(set).stream()
                                .map(number -> new Line(axis, number - 1))
                                .toList()));
    }

    private static boolean touches(Puzzle puzzle, int clue, List<Line> lines) {
        return !Collections.disjoint(
                puzzle.clues().get(clue).cells(),
                Subject.ofLines(lines, Digits.NONE).lineCells(puzzle.size()));
    }
}
