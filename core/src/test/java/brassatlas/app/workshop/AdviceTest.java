package brassatlas.app.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.Route;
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
import brassatlas.text.DraftWords;
import brassatlas.text.WorkshopWords;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviceTest {
    private static final Puzzle LOOSE = new Puzzle(Grid.empty(5), List.of(), SamplePuzzles.SEALS.seals());

    @Test
    void aPuzzleWithOneAnswerIsRatedPlayedSharedAndExported() {
        Bench bench = Bench.of(SamplePuzzles.CAGES).accept(Offer.PLAY);
        bench.workshop.share();
        Exports exports = bench.workshop.exports().orElseThrow();
        exports.download();

        assertThat(bench.workshop.status().title()).isEqualTo("One answer · Easy");
        assertThat(bench.page.host.visited).containsExactly(Route.play(SamplePuzzles.CAGES));
        assertThat(bench.page.host.shared).containsExactly(Route.play(SamplePuzzles.CAGES));
        assertThat(Examples.read(bench.page.host.downloads.get(0).text())).isEqualTo(SamplePuzzles.CAGES);
        assertThat(exports.keenId().map(Examples::read)).contains(SamplePuzzles.CAGES);
        assertThat(Bench.of(LOOSE).workshop.exports().orElseThrow().keenId()).isEmpty();
    }

    @Test
    void theAnswerIsShownOnlyOnRequestAndUntilTheNextEdit() {
        Bench bench = Bench.of(SamplePuzzles.CAGES);
        assertThat(bench.board().cell(1).digit()).isZero();

        bench.workshop.toggleAnswer();
        assertThat(bench.board().cell(1).digit()).isEqualTo(2);
        assertThat(bench.type("2xz").replied().board().cell(1).digit()).isZero();
    }

    @Test
    void whereTwoAnswersDifferBothDigitsAreShown() {
        Bench bench = Bench.of(LOOSE);
        List<Integer> marked = bench.toned(Tone.FOCUS);

        assertThat(bench.workshop.status().detail())
                .isEqualTo("Two of them differ in the " + marked.size() + " marked cells.");
        assertThat(marked)
                .isNotEmpty()
                .allMatch(cell -> Digits.count(bench.board().cell(cell).notes()) == 2);
    }

    @Test
    void aHalfMadePuzzleSaysWhatIsLeftAndCannotBePlayed() {
        Bench bench = Bench.blank(4).drag(0, 1).type("3+").drag(2, 3).replied().accept(Offer.PLAY);

        assertThat(bench.workshop.status())
                .isEqualTo(Status.of(
                        Kind.SEVERAL_ANSWERS,
                        "Several answers",
                        "1 cage to label and 12 cells in no cage.",
                        Offer.FILL_IN));
        assertThat(bench.page.host.visited).isEmpty();
        assertThat(bench.workshop.exports()).isEmpty();
    }

    @Test
    void onlyTheCluesThatContradictEachOtherAreMarked() {
        Bench bench = Bench.blank(4)
                .drag(0, 1)
                .type("3+")
                .drag(14, 15)
                .type("7+")
                .drag(3)
                .type("2")
                .replied();

        assertThat(bench.workshop.status().detail()).isEqualTo("The cage 3+ and the given 2 cannot both hold.");
        assertThat(bench.toned(Tone.CLASH)).containsExactly(0, 1, 3);
    }

    @Test
    void aMistypedTargetIsOfferedBesideTheSignThatWouldAlsoMendIt() {
        Bench bench = Bench.of(SamplePuzzles.CAGES).type("2+").replied();
        List<Suggestion> fixes =
                bench.accept(Offer.SUGGEST_FIX).replied().workshop.fixes();
        assertThat(fixes).map(fix -> DraftWords.fix(bench.draft(), fix.draft())).contains("2+ → 2×", "2+ → 3+");

        bench.workshop.preview(fixes.get(1));
        assertThat(bench.workshop.status().detail()).startsWith("Change the cage 2+ at row 1, column 1 to 3+.");
        assertThat(bench.accept(Offer.TAKE).draft()).isEqualTo(Draft.of(SamplePuzzles.CAGES));
    }

    @ParameterizedTest
    @CsvSource({"5, ZERO", "6, NEGATIVE", "5, PRIMES", "6, FIBONACCI", "10, ONE"})
    void aDraftOfTheWiderFamilyIsFilledInAndPlayedWithItsOwnNumbers(int size, Values values) {
        Bench bench = Bench.blank(size, values).drag(0, 1, size).type("0-").replied();
        if (bench.workshop.status().kind() == Kind.NO_ANSWER) {
            bench.accept(Offer.SUGGEST_FIX).replied().accept(Offer.TAKE).replied();
        }
        bench.accept(Offer.FILL_IN).replied().accept(Offer.TAKE).replied();

        Verdict.Proved proved = bench.workshop.proved().orElseThrow();
        assertThat(proved.puzzle().values()).isEqualTo(values);
        assertThat(proved.puzzle().isSolvedBy(proved.answer())).isTrue();
        assertThat(Bench.of(proved.puzzle()).draft()).isEqualTo(bench.draft());
        assertThat(Examples.read(bench.workshop.exports().orElseThrow().grids()))
                .isEqualTo(proved.puzzle());
    }

    @Test
    void twoSlipsGetNoFix() {
        Bench bench =
                Bench.blank(4).drag(0, 1).type("9+").drag(14, 15).type("9+").replied();

        bench.accept(Offer.SUGGEST_FIX).replied();

        assertThat(bench.workshop.status()).isEqualTo(Status.of(Kind.NO_ANSWER, "No answer", WorkshopWords.NO_FIX));
    }

    @Test
    void aSuggestionChangesNothingUntilItIsTakenAndIsThenOneEdit() {
        Bench bench = Bench.of(LOOSE).accept(Offer.SUGGEST_CLUE).replied();
        assertThat(bench.toned(Tone.TARGET)).isNotEmpty();
        assertThat(bench.draft()).isEqualTo(Draft.of(LOOSE));

        assertThat(bench.accept(Offer.TAKE).replied().workshop.status().kind()).isEqualTo(Kind.ONE_ANSWER);
        assertThat(bench.type("z").draft()).isEqualTo(Draft.of(LOOSE));
    }

    @Test
    void anEditDropsTheSuggestionAndTheVerdictOfTheEarlierDraft() {
        Bench loose = Bench.of(LOOSE).accept(Offer.SUGGEST_CLUE).replied().type("5+");
        Draft edited = loose.draft();
        assertThat(loose.accept(Offer.TAKE).draft()).isEqualTo(edited);

        Bench proved =
                Bench.of(SamplePuzzles.CAGES).type("9+").drag(0).type("8+").accept(Offer.PLAY);
        assertThat(proved.page.host.visited).isEmpty();
        assertThat(proved.page.engine.pendingCount()).isEqualTo(1);
        assertThat(proved.replied().workshop.status().detail()).isEqualTo("The cage 8+ cannot be met in a 4×4 grid.");
    }

    @Test
    void aSlowReviewSaysSoAndIsGivenUpInTheEnd() {
        Bench bench = Bench.blank(4).drag(0, 1).replied().type("3+");
        assertThat(bench.workshop.status().kind()).isEqualTo(Kind.SEVERAL_ANSWERS);

        bench.page.host.runTimers();
        assertThat(bench.workshop.status().kind()).isEqualTo(Kind.WAITING);

        bench.page.host.runTimers();
        assertThat(bench.workshop.status().title()).isEqualTo(WorkshopWords.UNDECIDED);
        assertThat(bench.page.engine.pendingCount()).isZero();
    }

    @Test
    void aWorkerThatFailsCanBeAskedAgain() {
        Bench bench = Bench.blank(4).drag(0, 1);
        bench.page.engine.failNext();

        assertThat(bench.workshop.status().offers()).containsExactly(Offer.TRY_AGAIN);
        assertThat(bench.accept(Offer.TRY_AGAIN).replied().workshop.status().kind())
                .isEqualTo(Kind.SEVERAL_ANSWERS);
    }

    @Test
    void escapeDropsTheTypedTargetThenTheSearchAndOnlyThenLeaves() {
        Bench bench = Bench.of(LOOSE).type("7");
        bench.workshop.escape();
        assertThat(bench.workshop.editor().typed()).isEmpty();

        bench.accept(Offer.SUGGEST_CLUE).workshop.escape();
        assertThat(bench.page.engine.pendingCount()).isZero();
        assertThat(bench.page.host.visited).isEmpty();

        bench.workshop.escape();
        assertThat(bench.page.host.visited).containsExactly(Place.HOME.route());
    }
}
