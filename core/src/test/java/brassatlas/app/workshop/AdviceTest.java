package brassatlas.app.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.TestServices;
import brassatlas.app.workshop.Status.Kind;
import brassatlas.app.workshop.Status.Offer;
import brassatlas.drawing.Tone;
import brassatlas.format.Examples;
import brassatlas.proof.Suggestion;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.puzzle.Values;
import brassatlas.solver.DealtPuzzles;
import brassatlas.text.DraftWords;
import brassatlas.text.WorkshopWords;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviceTest {
    private static final Puzzle LOOSE = new Puzzle(Grid.empty(5), List.of(), SamplePuzzles.SEALS.seals());

    @Test
    void theVerdictDoesNotWaitForTrialsAndTheLevelFollows() {
        TestWorkshop tester = new TestWorkshop(new TestServices(), DealtPuzzles.UNRATED);
        while (tester.workshop.adviser().status().kind() != Status.Kind.ONE_ANSWER) {
            tester.page.engine.replyToNext();
        }

        assertThat(tester.workshop.adviser().status().title()).isEqualTo("One answer · Master");
        assertThat(tester.replied().workshop.adviser().status().title()).isEqualTo("One answer · Unrated");
    }

    @Test
    void theVerdictDoesNotWaitForADeepSlipAndTheMarksFollow() {
        TestWorkshop tester = new TestWorkshop(new TestServices(), DealtPuzzles.ONE_SLIP);
        while (tester.workshop.adviser().status().kind() != Kind.NO_ANSWER) {
            tester.page.engine.replyToNext();
        }
        assertThat(tester.workshop.adviser().status().detail()).isEqualTo(WorkshopWords.LOOKING);
        assertThat(tester.toned(Tone.CLASH)).isEmpty();

        tester.accept(Offer.SUGGEST_FIX).page.engine.replyToNext();
        assertThat(tester.workshop.adviser().status().kind()).isEqualTo(Kind.WAITING);
        assertThat(tester.replied().workshop.adviser().status().title()).isEqualTo(WorkshopWords.POSSIBLE_FIX);

        assertThat(tester.accept(Offer.DISMISS).workshop.adviser().status().detail())
                .contains("marked clues cannot all hold");
        assertThat(tester.toned(Tone.CLASH)).contains(57);
    }

    @Test
    void aPuzzleWithOneAnswerIsRatedPlayedSharedAndExported() {
        TestWorkshop tester = TestWorkshop.of(SamplePuzzles.CAGES).accept(Offer.PLAY);
        tester.workshop.share();
        Exports exports = tester.workshop.exports().orElseThrow();
        exports.download();

        assertThat(tester.workshop.adviser().status().title()).isEqualTo("One answer · Beginner");
        assertThat(tester.page.host.visited).containsExactly(Route.play(SamplePuzzles.CAGES));
        assertThat(tester.page.host.shared).containsExactly(Route.play(SamplePuzzles.CAGES));
        assertThat(Examples.read(tester.page.host.downloads.get(0).text())).isEqualTo(SamplePuzzles.CAGES);
        assertThat(exports.keenId().map(Examples::read)).contains(SamplePuzzles.CAGES);
        assertThat(TestWorkshop.of(LOOSE).workshop.exports().orElseThrow().keenId())
                .isEmpty();
    }

    @Test
    void theAnswerIsShownOnlyOnRequestAndUntilTheNextEdit() {
        TestWorkshop tester = TestWorkshop.of(SamplePuzzles.CAGES);
        assertThat(tester.board().cell(1).digit()).isZero();

        tester.workshop.toggleAnswer();
        assertThat(tester.board().cell(1).digit()).isEqualTo(2);
        assertThat(tester.type("2xz").replied().board().cell(1).digit()).isZero();
    }

    @Test
    void whereTwoAnswersDifferBothDigitsAreShown() {
        TestWorkshop tester = TestWorkshop.of(LOOSE);
        List<Integer> marked = tester.toned(Tone.FOCUS);

        assertThat(tester.workshop.adviser().status().detail())
                .isEqualTo("Two of them differ in the " + marked.size() + " marked cells.");
        assertThat(marked)
                .isNotEmpty()
                .allMatch(cell -> Digits.count(tester.board().cell(cell).notes()) == 2);
    }

    @Test
    void aHalfMadePuzzleSaysWhatIsLeftAndCannotBePlayed() {
        TestWorkshop tester =
                TestWorkshop.blank(4).drag(0, 1).type("3+").drag(2, 3).replied().accept(Offer.PLAY);

        assertThat(tester.workshop.adviser().status())
                .isEqualTo(Status.of(
                        Kind.SEVERAL_ANSWERS,
                        "Several answers",
                        "1 cage to label and 12 cells in no cage.",
                        Offer.FILL_IN));
        assertThat(tester.page.host.visited).isEmpty();
        assertThat(tester.workshop.exports()).isEmpty();
    }

    @Test
    void onlyTheCluesThatContradictEachOtherAreMarked() {
        TestWorkshop tester = TestWorkshop.blank(4)
                .drag(0, 1)
                .type("3+")
                .drag(14, 15)
                .type("7+")
                .drag(3)
                .type("2")
                .replied();

        assertThat(tester.workshop.adviser().status().detail())
                .isEqualTo("The cage 3+ and the given 2 cannot both hold.");
        assertThat(tester.toned(Tone.CLASH)).containsExactly(0, 1, 3);
    }

    @Test
    void aMistypedTargetIsOfferedBesideTheSignThatWouldAlsoMendIt() {
        TestWorkshop tester = TestWorkshop.of(SamplePuzzles.CAGES).type("2+").replied();
        List<Suggestion> fixes =
                tester.accept(Offer.SUGGEST_FIX).replied().workshop.adviser().fixes();
        assertThat(fixes)
                .map(fix -> DraftWords.fix(tester.draft(), fix.draft()))
                .contains("2+ → 2×", "2+ → 3+");

        tester.workshop.adviser().preview(fixes.get(1));
        assertThat(tester.workshop.adviser().status().detail())
                .startsWith("Change the cage 2+ at row 1, column 1 to 3+.");
        assertThat(tester.accept(Offer.TAKE).draft()).isEqualTo(Draft.of(SamplePuzzles.CAGES));
    }

    @ParameterizedTest
    @CsvSource({"5, ZERO", "6, NEGATIVE", "5, PRIMES", "6, FIBONACCI", "10, ONE"})
    void aDraftOfTheWiderFamilyIsFilledInAndPlayedWithItsOwnNumbers(int size, Values values) {
        TestWorkshop tester =
                TestWorkshop.blank(size, values).drag(0, 1, size).type("0-").replied();
        if (tester.workshop.adviser().status().kind() == Kind.NO_ANSWER) {
            tester.accept(Offer.SUGGEST_FIX).replied().accept(Offer.TAKE).replied();
        }
        tester.accept(Offer.FILL_IN).replied().accept(Offer.TAKE).replied();

        Verdict.Proved proved = tester.workshop.proved().orElseThrow();
        assertThat(proved.puzzle().values()).isEqualTo(values);
        assertThat(proved.puzzle().isSolvedBy(proved.answer())).isTrue();
        assertThat(TestWorkshop.of(proved.puzzle()).draft()).isEqualTo(tester.draft());
        assertThat(Examples.read(tester.workshop.exports().orElseThrow().grids()))
                .isEqualTo(proved.puzzle());
    }

    @Test
    void twoSlipsGetNoFix() {
        TestWorkshop tester = TestWorkshop.blank(4)
                .drag(0, 1)
                .type("9+")
                .drag(14, 15)
                .type("9+")
                .replied();

        tester.accept(Offer.SUGGEST_FIX).replied();

        assertThat(tester.workshop.adviser().status())
                .isEqualTo(Status.of(Kind.NO_ANSWER, "No answer", WorkshopWords.NO_FIX));
    }

    @Test
    void fillingInCountsTheCagesThatItDraws() {
        TestWorkshop tester = TestWorkshop.blank(4).drag(0, 1).type("7+").replied();
        String said = tester.accept(Offer.FILL_IN)
                .replied()
                .workshop
                .adviser()
                .status()
                .detail();

        int added = tester.accept(Offer.TAKE).draft().cages().size() - 1;
        assertThat(said).startsWith("Add " + added + " cages");
    }

    @Test
    void aSuggestionChangesNothingUntilItIsTakenAndIsThenOneEdit() {
        TestWorkshop tester = TestWorkshop.of(LOOSE).accept(Offer.SUGGEST_CLUE).replied();
        assertThat(tester.toned(Tone.TARGET)).isNotEmpty();
        assertThat(tester.draft()).isEqualTo(Draft.of(LOOSE));

        assertThat(tester.accept(Offer.TAKE)
                        .replied()
                        .workshop
                        .adviser()
                        .status()
                        .kind())
                .isEqualTo(Kind.ONE_ANSWER);
        assertThat(tester.type("z").draft()).isEqualTo(Draft.of(LOOSE));
    }

    @Test
    void anEditDropsTheSuggestionAndTheVerdictOfTheEarlierDraft() {
        TestWorkshop loose =
                TestWorkshop.of(LOOSE).accept(Offer.SUGGEST_CLUE).replied().type("5+");
        Draft edited = loose.draft();
        assertThat(loose.accept(Offer.TAKE).draft()).isEqualTo(edited);

        TestWorkshop proved = TestWorkshop.of(SamplePuzzles.CAGES)
                .type("9+")
                .drag(0)
                .type("8+")
                .accept(Offer.PLAY);
        assertThat(proved.page.host.visited).isEmpty();
        assertThat(proved.page.engine.pendingCount()).isEqualTo(1);
        assertThat(proved.replied().workshop.adviser().status().detail())
                .isEqualTo("The cage 8+ cannot be met in a grid of 4×4.");
    }

    @Test
    void aSlowReviewSaysSoAndIsGivenUpInTheEnd() {
        TestWorkshop tester = TestWorkshop.blank(4).drag(0, 1).replied().type("3+");
        assertThat(tester.workshop.adviser().status().kind()).isEqualTo(Kind.SEVERAL_ANSWERS);

        tester.page.host.runTimers();
        assertThat(tester.workshop.adviser().status().kind()).isEqualTo(Kind.WAITING);

        tester.page.host.runTimers();
        assertThat(tester.workshop.adviser().status().title()).isEqualTo(WorkshopWords.UNDECIDED);
        assertThat(tester.page.engine.pendingCount()).isZero();
    }

    @Test
    void aWorkerThatFailsCanBeAskedAgain() {
        TestWorkshop tester = TestWorkshop.blank(4).drag(0, 1);
        tester.page.engine.failNext();

        assertThat(tester.workshop.adviser().status().offers()).containsExactly(Offer.TRY_AGAIN);
        assertThat(tester.accept(Offer.TRY_AGAIN)
                        .replied()
                        .workshop
                        .adviser()
                        .status()
                        .kind())
                .isEqualTo(Kind.SEVERAL_ANSWERS);
    }

    @Test
    void escapeDropsTheTypedTargetThenTheSearchAndOnlyThenLeaves() {
        TestWorkshop tester = TestWorkshop.of(LOOSE).type("7");
        tester.workshop.escape();
        assertThat(tester.workshop.labeller().typed()).isEmpty();

        tester.accept(Offer.SUGGEST_CLUE).workshop.escape();
        assertThat(tester.page.engine.pendingCount()).isZero();
        assertThat(tester.page.host.visited).isEmpty();

        tester.workshop.escape();
        assertThat(tester.page.host.visited).containsExactly(Place.HOME.route());
    }
}
