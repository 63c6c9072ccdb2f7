package brassatlas.solver.hint;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.engine.HintMemory;
import brassatlas.engine.HintRequest;
import brassatlas.format.Examples;
import brassatlas.proof.Certificate;
import brassatlas.proof.CertificateCode;
import brassatlas.proof.Hint;
import brassatlas.proof.HintReply;
import brassatlas.proof.Removal;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.solver.DealtPuzzles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class HintsTest {
    private static final Puzzle KEEN = Examples.read(Examples.KEEN);
    private static final Puzzle DAILY = Examples.read("1c65kBFi20ESCq72C54oQxf0lcVmc50OR5");

    private final Hints hints = new Hints(DealtPuzzles.SOLVER);

    @Provide
    Arbitrary<Verdict.Proved> dealt() {
        return DealtPuzzles.any();
    }

    @Property(tries = 60, seed = "1")
    void hintsKeepToTheBoardsLevelButForPlainTotals(@ForAll("dealt") Verdict.Proved proved, @ForAll long seed) {
        Puzzle puzzle = proved.puzzle();
        HintedGame game = HintedGame.of(hints, puzzle, proved.answer(), HintedGame.randomNotes(puzzle, seed));

        assertThat(game.steps())
                .allMatch(step -> step.technique().level().compareTo(proved.level()) <= 0
                        || (proved.level() != Level.EASY
                                && Set.of(Technique.LINE_SUM, Technique.LINE_PRODUCT)
                                        .contains(step.technique())
                                && step.lines().size() == 1));
        assertThat(game.steps())
                .filteredOn(step -> step.technique() == Technique.LINE_ARRANGEMENTS)
                .allMatch(step -> step.headline().matches("(Naked|Hidden) (pair|triple|quad)|Naked and hidden sets"));
        assertThat(game.steps()).noneMatch(step -> step.sentence().matches("(.*\\. ){3}.*"));
        assertThat(game.hints())
                .noneMatch(hint -> hint.steps().get(hint.steps().size() - 1).folded());
    }

    @Property(tries = 60, seed = "2")
    void noLegHasMoreThanThreeSteps(@ForAll("dealt") Verdict.Proved proved) {
        for (Hint hint : HintedGame.withoutNotes(hints, proved).hints()) {
            assertThat(hint.steps().stream()
                            .filter(step -> !step.folded())
                            .collect(Collectors.groupingBy(
                                    step -> step.progress().leg(), Collectors.counting()))
                            .values())
                    .allMatch(count -> count <= 3);
        }
    }

    @Property(tries = 40, seed = "3")
    void aBoardFullOfNotesTakesFewMoreHintsThanItHasCells(@ForAll("dealt") Verdict.Proved proved) {
        Puzzle puzzle = proved.puzzle();
        HintedGame game = HintedGame.of(hints, puzzle, proved.answer(), HintedGame.fullNotes(puzzle));

        assertThat(game.hints().stream().filter(hint -> hint.conclusion().kind() == Hint.Kind.REMOVE_NOTE))
                .hasSizeLessThanOrEqualTo(puzzle.size() * 2);
    }

    @Property(tries = 40, seed = "4")
    void nothingThatIsDrawnAsRuledOutIsTheAnswerOutsideATrial(@ForAll("dealt") Verdict.Proved proved) {
        for (Hint.Explanation step : HintedGame.withoutNotes(hints, proved).steps()) {
            for (Hint.Mark mark : step.technique() == Technique.TRIAL ? List.<Hint.Mark>of() : step.marks()) {
                assertThat(Digits.list(mark.removed() | mark.faint()))
                        .doesNotContain(proved.answer().digit(mark.cell()));
            }
            step.progress()
                    .notes()
                    .forEach(mark -> assertThat(Digits.list(mark.kept()))
                            .contains(proved.answer().digit(mark.cell())));
        }
    }

    @Property(tries = 20, seed = "5")
    void aHintDependsOnItsRequestAlone(@ForAll("dealt") Verdict.Proved proved) {
        Hint first = HintedGame.withoutNotes(hints, proved).hints().get(0);

        assertThat(next(proved.puzzle(), proved.puzzle().givens())).isEqualTo(first);
    }

    @Test
    void aChainThatBreaksWhenReplayedGivesWayToAnother() {
        Puzzle puzzle = Examples.read("2c74Xw86xOe40albIlB4Iwk4Ak3x42xs3wA3wsxAc0Ak28NYs");
        List<Integer> notes = List.of(
                34, 114, 250, 12, 18, 162, 212, 42, 114, 168, 160, 48, 180, 72, 48, 170, 184, 184, 10, 28, 112, 52, 52,
                240, 194, 78, 52, 166, 176, 74, 206, 84, 190, 168, 24, 82, 138, 0, 44, 44, 192, 22, 58, 220, 50, 36, 64,
                58, 66);
        List<String> proved = List.of(
                "1BFOgCBGBIErBgCsBuB2B",
                "1CCIBBEDEEGIFOoBBABBDBoBKM",
                "1BHNABACBCBBiC",
                "1BDIBADBkBP0BRkB",
                "1BCIBBEDEEGI",
                "1BGOEBABCCLoDNqD");

        assertThat(new Hints(DealtPuzzles.SOLVER).next(puzzle, Grid.empty(7).with(33, 2), notes, proved))
                .isInstanceOf(Hint.class);
    }

    @Test
    void noteThisIsOfferedOnlyOnAStepThatHasProvedSomething() {
        Puzzle grand = Examples.read("1c9CAygMicaAD42gy9cj1qkIEyiilTUG4W85VUSghYN2i6BqYO3sO6FJ1v0wnMLOg36aZal0FzA");
        Grid digits = grand.givens();
        List<Hint.Explanation> steps = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Hint hint = next(grand, digits);
            steps.addAll(hint.steps());
            digits = digits.with(hint.conclusion().cell(), hint.conclusion().digit());
        }

        assertThat(steps)
                .filteredOn(step -> !step.progress().notes().isEmpty())
                .isNotEmpty()
                .noneMatch(step -> step.progress().proof().isEmpty());
    }

    @Test
    void aPlainLineSumIsAShortcutOnAHardBoard() {
        Hint hint = next(DAILY, DAILY.givens());

        assertThat(hint.pointer()).isEqualTo("Add up column 3.");
        assertThat(hint.steps()).singleElement().satisfies(step -> {
            assertThat(step.sumText()).isEqualTo("21 − 10 − 5 = 6");
            assertThat(step.sentence())
                    .isEqualTo("Column 3 adds up to 21. The 4÷ is 1 and 4, so row 6, column 3 is 6.");
            assertThat(step.drawing().parts()).extracting(Hint.Part::badge).containsExactly("10", "5", "");
        });
    }

    @Test
    void aForgedEarlierStepIsRefusedWhetherItIsTrueOrFalse() {
        Hint honest = next(DAILY, DAILY.givens());
        for (int claimed = 1; claimed <= DAILY.size(); claimed++) {
            Removal allButOne = new Removal(0, Digits.upTo(DAILY.size()) & ~Digits.of(claimed));
            Step forged = new Step(
                    Technique.ONLY_PLACE,
                    Subject.ofLines(List.of(Line.row(0)), Digits.of(claimed)),
                    List.of(allButOne),
                    List.of());
            Step offTheBoard = new Step(forged.technique(), forged.subject(), List.of(new Removal(999, 2)), List.of());
            List<String> proved =
                    List.of(CertificateCode.write(new Certificate(List.of(forged, offTheBoard))), "not a proof");

            assertThat(HintedGame.next(
                            hints,
                            new HintRequest(DAILY, DAILY.givens(), Collections.nCopies(36, Digits.NONE), proved)))
                    .isEqualTo(honest);
        }
    }

    @Test
    void whatRestedOnADigitThatIsTakenBackIsForgotten() {
        HintMemory memory = new HintMemory();
        Grid digits = DAILY.givens();
        for (int i = 0; i < 6; i++) {
            Hint hint = (Hint) HintedGame.next(hints, memory.request(DAILY, digits, cell -> Digits.NONE));
            memory.read(hint, hint.steps().size());
            digits = digits.with(hint.conclusion().cell(), hint.conclusion().digit());
        }
        HintRequest restarted = memory.request(DAILY, DAILY.givens(), cell -> Digits.NONE);

        assertThat(((Hint) HintedGame.next(hints, restarted)).remembered())
                .hasSizeLessThan(restarted.proved().size());
    }

    @Test
    void aStepInSealedCagesBelongsToTheLessonOfItsOwnKindOfClue() {
        Map<String, Game> tracks = new HashMap<>();
        HintedGame.withoutNotes(hints, DealtPuzzles.deal(Recipe.of(Game.SEALED, 6, Level.EASY), 1))
                .steps()
                .forEach(step -> tracks.put(
                        step.sentence().matches(".*(diagonal|Opposite|seal).*")
                                ? "seal"
                                : step.sentence().contains("rest of") ? "cage" : "",
                        step.track()));

        assertThat(tracks).containsEntry("seal", Game.MATHRAX).containsEntry("cage", Game.CALCUDOKU);
    }

    @Test
    void theLastCellOfALineIsExplainedInOneStep() {
        Hint hint = next(KEEN, Grid.parse(4, "2134341212434320"));

        assertThat(hint.conclusion()).isEqualTo(new Hint.Conclusion(Hint.Kind.ENTER_DIGIT, 15, 1));
        assertThat(hint.steps()).extracting(Hint.Explanation::sentence).containsExactly("Row 4 lacks only its 1.");
        assertThat(hint.pointer()).isEqualTo("Finish row 4.");
    }

    @Test
    void stepsThatTheNotesShowAreFolded() {
        Puzzle puzzle =
                DealtPuzzles.deal(Recipe.of(Game.MATHRAX, 6, Level.HARD), 1).puzzle();
        Grid digits = puzzle.givens();
        Hint bare = next(puzzle, digits);
        while (bare.steps().size() < 4) {
            digits = digits.with(bare.conclusion().cell(), bare.conclusion().digit());
            bare = next(puzzle, digits);
        }
        int[] notes = new int[puzzle.cellCount()];
        bare.steps().forEach(step -> step.progress().notes().forEach(mark -> notes[mark.cell()] = mark.kept()));

        Hint noted = (Hint) HintedGame.next(hints, HintRequest.of(puzzle, digits, cell -> notes[cell]));

        assertThat(bare.steps()).noneMatch(Hint.Explanation::folded);
        assertThat(noted.steps())
                .anyMatch(Hint.Explanation::folded)
                .filteredOn(step -> !step.folded())
                .hasSizeLessThan(bare.steps().size());
    }

    @Test
    void aWrongEntryOrAPuzzleWithoutOneAnswerGetsNoHint() {
        assertThat(HintedGame.next(hints, HintRequest.of(KEEN, KEEN.givens().with(0, 1), cell -> Digits.NONE)))
                .isEqualTo(HintReply.NoHint.WRONG_ENTRY);
        Puzzle empty = new Puzzle(Grid.empty(4), List.of(), List.of());
        assertThat(HintedGame.next(hints, HintRequest.of(empty, empty.givens(), cell -> Digits.NONE)))
                .isEqualTo(HintReply.NoHint.STALLED);
    }

    private Hint next(Puzzle puzzle, Grid digits) {
        return (Hint) HintedGame.next(hints, HintRequest.of(puzzle, digits, cell -> Digits.NONE));
    }
}
