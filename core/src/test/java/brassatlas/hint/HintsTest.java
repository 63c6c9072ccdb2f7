package brassatlas.hint;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.engine.Hint;
import brassatlas.engine.HintReply;
import brassatlas.engine.HintRequest;
import brassatlas.engine.Verdict;
import brassatlas.notation.Examples;
import brassatlas.proof.Candidates;
import brassatlas.proof.Checker;
import brassatlas.proof.Step;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.solve.DealtPuzzles;
import brassatlas.text.StepWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class HintsTest {
    private static final Puzzle KEEN = Examples.read(Examples.KEEN);

    private final Hints hints = new Hints(DealtPuzzles.SOLVER);

    @Provide
    Arbitrary<Verdict.Proved> dealt() {
        return DealtPuzzles.any();
    }

    @Property(tries = 50, seed = "1")
    void hintAndApplyFinishABoardStrewnWithArbitraryNotes(@ForAll("dealt") Verdict.Proved proved, @ForAll long seed) {
        Puzzle puzzle = proved.puzzle();
        int[] notes = new Random(seed)
                .ints(puzzle.cellCount())
                .map(bits -> bits & Digits.upTo(puzzle.size()))
                .toArray();
        Set<Technique> taught = EnumSet.noneOf(Technique.class);
        Grid digits = puzzle.givens();
        while (!digits.isFull()) {
            Hint hint = (Hint) hints.next(HintRequest.of(puzzle, digits, cell -> notes[cell]));
            hint.steps().forEach(step -> taught.add(step.technique()));
            Hint.Conclusion conclusion = hint.conclusion();
            assertThat(hint.steps())
                    .allMatch(step -> step.sentence().length() <= StepWords.PAGE_LENGTH
                            && step.technique().level().compareTo(proved.level()) <= 0);
            assertThat(hint.steps().get(hint.steps().size() - 1).folded()).isFalse();
            if (conclusion.kind() == Hint.Kind.ENTER_DIGIT) {
                assertThat(digits.digit(conclusion.cell())).isZero();
                digits = digits.with(conclusion.cell(), conclusion.digit());
            } else {
                assertThat(conclusion.digit())
                        .isIn(Digits.list(notes[conclusion.cell()]))
                        .isNotEqualTo(proved.answer().digit(conclusion.cell()));
                notes[conclusion.cell()] &= ~Digits.of(conclusion.digit());
            }
        }
        assertThat(digits).isEqualTo(proved.answer());
        assertThat(List.of(Collections.max(taught), Collections.max(proved.techniques())))
                .as("the hints and the level's list both reach the level")
                .allMatch(hardest -> hardest.level() == proved.level());
    }

    @Test
    void aStepInSealedCagesBelongsToTheLessonOfItsOwnKindOfClue() {
        Puzzle puzzle =
                DealtPuzzles.deal(Recipe.of(Game.SEALED, 6, Level.EASY), 1).puzzle();
        Map<String, Game> tracks = new HashMap<>();
        for (Grid digits = puzzle.givens(); !digits.isFull(); ) {
            Hint hint = (Hint) hints.next(HintRequest.of(puzzle, digits, cell -> Digits.NONE));
            hint.steps().forEach(step -> tracks.put(step.title(), step.track()));
            digits = digits.with(hint.conclusion().cell(), hint.conclusion().digit());
        }

        assertThat(tracks)
                .containsEntry("Original seal combinations", Game.MATHRAX)
                .containsEntry("Original cage combinations", Game.CALCUDOKU);
    }

    @Property(tries = 50, seed = "2")
    void aChainHoldsNoStepThatItCanDoWithout(@ForAll("dealt") Verdict.Proved proved) {
        Checker checker = Checker.of(proved.puzzle());
        for (Grid digits = proved.puzzle().givens(); !digits.isFull(); ) {
            Chain chain = new ChainFinder(proved.puzzle(), digits, DealtPuzzles.SOLVER, checker)
                    .find(Notes.none(digits.cellCount()))
                    .orElseThrow();
            assertThat(chain.isProved(checker, digits)).isTrue();
            for (int spared = 0; spared < chain.steps().size(); spared++) {
                List<Step> fewer = new ArrayList<>(chain.steps());
                fewer.remove(spared);
                assertThat(new Chain(fewer, chain.conclusion()).isProved(checker, digits))
                        .isFalse();
            }
            digits = digits.with(chain.conclusion().cell(), chain.conclusion().digit());
        }
    }

    @Property(tries = 30, seed = "3")
    void aBoardFullOfNotesTakesFewMoreHintsThanItHasCells(@ForAll("dealt") Verdict.Proved proved) {
        Puzzle puzzle = proved.puzzle();
        int[] notes = Candidates.of(Grid.empty(puzzle.size()));
        int removals = 0;
        for (Grid digits = puzzle.givens(); !digits.isFull(); ) {
            Hint.Conclusion conclusion =
                    ((Hint) hints.next(HintRequest.of(puzzle, digits, cell -> notes[cell]))).conclusion();
            if (conclusion.kind() == Hint.Kind.ENTER_DIGIT) {
                digits = digits.with(conclusion.cell(), conclusion.digit());
            } else {
                notes[conclusion.cell()] &= ~Digits.of(conclusion.digit());
                removals++;
            }
        }
        assertThat(removals).isLessThanOrEqualTo(proved.level().compareTo(Level.HARD) < 0 ? 0 : puzzle.cellCount() / 2);
    }

    @Test
    void theLastCellOfALineIsExplainedInOneStep() {
        Hint hint = (Hint) hints.next(HintRequest.of(KEEN, Grid.parse(4, "2134341212434320"), cell -> Digits.NONE));
        assertThat(hint.conclusion()).isEqualTo(new Hint.Conclusion(Hint.Kind.ENTER_DIGIT, 15, 1));
        assertThat(hint.steps())
                .extracting(Hint.Explanation::sentence)
                .containsExactly("Row 4 has every digit but 1. That leaves only 1 for row 4, column 4.");
        assertThat(hint.pointer())
                .isEqualTo("Look at row 4, column 4. Which digits do its row and column already have?");
    }

    @Test
    void stepsThatTheNotesShowAreFoldedButNeverTheLast() {
        Grid answer = Grid.parse(4, "2134341212434321");
        Hint bare = (Hint) hints.next(HintRequest.of(KEEN, KEEN.givens(), cell -> Digits.NONE));
        Hint noted = (Hint) hints.next(HintRequest.of(KEEN, KEEN.givens(), cell -> Digits.of(answer.digit(cell))));
        assertThat(bare.steps()).hasSizeGreaterThan(1).noneMatch(Hint.Explanation::folded);
        assertThat(noted.steps())
                .hasSameSizeAs(bare.steps())
                .filteredOn(step -> !step.folded())
                .containsExactly(bare.steps().get(bare.steps().size() - 1));
    }

    @Test
    void aWrongEntryOrAPuzzleWithoutOneAnswerGetsNoHint() {
        assertThat(hints.next(HintRequest.of(KEEN, KEEN.givens().with(0, 1), cell -> Digits.NONE)))
                .isEqualTo(HintReply.NoHint.WRONG_ENTRY);
        Puzzle empty = new Puzzle(Grid.empty(4), List.of(), List.of());
        assertThat(hints.next(HintRequest.of(empty, empty.givens(), cell -> Digits.NONE)))
                .isEqualTo(HintReply.NoHint.STALLED);
    }
}
