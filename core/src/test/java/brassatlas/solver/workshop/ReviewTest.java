package brassatlas.solver.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.PuzzleCode;
import brassatlas.proof.Deal;
import brassatlas.proof.Review;
import brassatlas.proof.Suggestion;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.RandomDrafts;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Shapes;
import brassatlas.solver.Answers;
import brassatlas.solver.DealtPuzzles;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import brassatlas.text.DraftWords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest {
    private static final Solver SOLVER = DealtPuzzles.SOLVER;

    /** All 576 Latin squares of size 4, found without the solver. */
    private static final List<Grid> SQUARES = squares(new int[16], 0);

    @Provide
    Arbitrary<Verdict.Proved> dealt() {
        return DealtPuzzles.any();
    }

    @Property(tries = 300, seed = "1")
    void theVerdictAgreesWithTryingEverySquare(@ForAll long seed) {
        Random random = new Random(seed);
        Draft draft = RandomDrafts.any(random, 4, random.nextInt(25));
        List<Grid> answers = answersOf(draft);

        Review review = review(draft);

        if (answers.isEmpty()) {
            Draft culprits = ((Review.NoAnswer) review).culprits();
            assertThat(culprits.minus(draft).isBlank()).isTrue();
            assertThat(answersOf(culprits)).isEmpty();
            assertThat(culprits.clues())
                    .allMatch(clue -> !answersOf(culprits.without(clue)).isEmpty());
            assertThat(culprits.givenCells())
                    .allMatch(cell -> !answersOf(culprits.free(List.of(cell))).isEmpty());
        } else if (answers.size() == 1) {
            assertThat(((Review.OneAnswer) review).answer()).isEqualTo(answers.get(0));
        } else {
            Review.SeveralAnswers several = (Review.SeveralAnswers) review;
            assertThat(answers).contains(several.one(), several.other());
            assertThat(several.differingCells()).hasSizeGreaterThanOrEqualTo(4);
        }
    }

    @Property(tries = 300, seed = "2")
    void aSuggestionLeavesAsManyAnswersAsItSays(@ForAll long seed) {
        Random random = new Random(seed);
        Draft draft = RandomDrafts.any(random, 4, random.nextInt(20));
        int before = answersOf(draft).size();

        Optional<Suggestion> suggestion = suggest(draft, random.nextInt());

        if (before > 1 || (before == 1 && !draft.isComplete())) {
            Draft after = suggestion.orElseThrow().draft();
            assertThat(answersOf(after)).hasSize(1);
            assertThat(after.isComplete()).isTrue();
            assertThat(after.game()).isEqualTo(draft.game());
            assertThat(draft.minus(after).givenCells()).isEmpty();
            assertThat(draft.minus(after).seals()).isEmpty();
        }
        suggestion.ifPresent(found -> {
            assertThat(answersOf(found.draft())).isNotEmpty();
            assertThat(found.unique()).isEqualTo(answersOf(found.draft()).size() == 1);
            assertThat(DraftWords.change(draft, found.draft(), found.unique()))
                    .matches("(Add|Change|Give|Remove) \\w.*");
        });
    }

    @Property(tries = 25, seed = "3")
    void aDealtPuzzleKeepsItsLevelAndASlipInItIsBlamedAndMended(@ForAll("dealt") Verdict.Proved proved) {
        Draft draft = Draft.of(proved.puzzle());
        assertThat(review(draft)).isEqualTo(new Review.OneAnswer(proved.answer(), proved.level()));
        assertThat(suggest(draft, 1)).isEmpty();

        for (Cage cage : draft.cages().subList(0, Math.min(3, draft.cages().size()))) {
            Cage slip = Cage.standard(cage.operation(), cage.target() + 1, cage.cells());
            if (review(draft.with(slip)) instanceof Review.NoAnswer none) {
                assertThat(none.culprits().cages()).contains(slip);
                Draft mended = suggest(draft.with(slip), 1).orElseThrow().draft();
                assertThat(review(mended)).isNotInstanceOf(Review.NoAnswer.class);
                assertThat(SlipFinder.fixes(SOLVER, draft.with(slip))).contains(new Suggestion(draft, true));
            }
        }
    }

    @Test
    void aSlipInTheLargestGridIsBlamedAndMendedWithinTheBudgets() {
        Draft draft = Draft.of(PuzzleCode.parse(DealtPuzzles.ONE_SLIP).orElseThrow());
        Cage slip = draft.cageAt(57).orElseThrow();

        assertThat(((Review.NoAnswer) review(draft)).culprits().cages())
                .contains(slip)
                .hasSizeLessThan(draft.cages().size());
        assertThat(SlipFinder.fixes(SOLVER, draft)).singleElement().satisfies(fix -> {
            assertThat(draft.minus(fix.draft()).cages()).containsExactly(slip);
            assertThat(fix.unique()).isTrue();
        });
    }

    @Test
    void aMisreadSignIsPutRight() {
        Draft right = Draft.of(SamplePuzzles.CAGES);
        Draft misread = right.with(Cage.standard(Operation.DIVIDE, 3, List.of(0, 1)));

        assertThat(suggest(misread, 1)).contains(new Suggestion(right, true));
    }

    @Test
    void oneClueIsSuggestedWhereOneWillDo() {
        Draft loose = Draft.of(SamplePuzzles.SEALS).free(List.of(8));

        Draft added = suggest(loose, 1).orElseThrow().draft().minus(loose);

        assertThat(added.clues().size() + added.givenCells().size()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5, 7, 9})
    void oneCageOrOneSealGrowsIntoAWholePuzzle(int size) {
        Draft blank = Draft.blank(size);
        for (Draft start : List.of(blank.paint(List.of(0, 1)), blank.with(Seal.at(size, 0, Operation.ADD, 4)))) {
            Puzzle puzzle = suggest(start, size).orElseThrow().draft().puzzle().orElseThrow();

            assertThat(SOLVER.answers(puzzle).count()).isEqualTo(Answers.Count.ONE);
            assertThat(puzzle.game()).isEqualTo(start.game());
        }
    }

    @Test
    void fillingInKeepsTheSettersOwnCages() {
        Draft start = Draft.blank(6)
                .with(Cage.standard(Operation.SUBTRACT, 3, List.of(6, 12)))
                .paint(List.of(0, 1, 7));
        for (int seed = 0; seed < 20; seed++) {
            Draft filled = suggest(start, seed).orElseThrow().draft();

            assertThat(filled.cages()).containsAll(start.cages());
            assertThat(filled.shapeAt(0)).containsExactly(0, 1, 7);
        }
    }

    @Test
    void halfOfTheLargestGridIsFilledInAlsoWhereTheBudgetRunsOut() {
        Recipe hidden = Recipe.of(Game.CALCUDOKU, 12, Level.EXPERT, Recipe.ALL_OPERATIONS, true);
        Draft half = Draft.of(
                ((Deal.Dealt) new Dealer(SOLVER).deal(hidden, 7002)).proved().puzzle());
        for (Cage cage : half.cages()) {
            half = cage.firstCell() > 72 ? half.without(cage) : half;
        }

        Puzzle filled = suggest(half, 7002).orElseThrow().draft().puzzle().orElseThrow();

        assertThat(SOLVER.answers(filled).count()).isEqualTo(Answers.Count.ONE);
    }

    @Test
    void aCageTooLargeForAProductGetsOnlyItsSum() {
        List<Integer> cells = Shapes.allCells(5);

        assertThat(new TrueClues(SamplePuzzles.SEALS_ANSWER, Draft.blank(5)).cages(cells))
                .containsExactly(Cage.standard(Operation.ADD, 75, cells));
    }

    private static Review review(Draft draft) {
        return new Reviewer(SOLVER).review(draft, true);
    }

    private static Optional<Suggestion> suggest(Draft draft, int seed) {
        return new Suggester(SOLVER, seed).suggest(draft);
    }

    private static List<Grid> answersOf(Draft draft) {
        List<Integer> givens = draft.givenCells();
        List<Clue> clues = draft.clues();
        return SQUARES.stream()
                .filter(square ->
                        Arrays.equals(square.digitsAt(givens), draft.givens().digitsAt(givens)))
                .filter(square -> clues.stream().allMatch(clue -> clue.holds(square.digitsAt(clue.cells()))))
                .toList();
    }

    private static List<Grid> squares(int[] digits, int cell) {
        if (cell == digits.length) {
            return List.of(Grid.of(4, digits));
        }
        List<Grid> found = new ArrayList<>();
        for (int digit = 1; digit <= 4; digit++) {
            boolean fits = true;
            for (int earlier = 0; earlier < cell; earlier++) {
                fits &= digits[earlier] != digit || !Line.shared(4, earlier, cell);
            }
            if (fits) {
                digits[cell] = digit;
                found.addAll(squares(digits, cell + 1));
            }
        }
        return found;
    }
}
