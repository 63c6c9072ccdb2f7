package brassatlas.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.TestServices;
import brassatlas.proof.Deal;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetViewerTest {
    /** A link of the first version, which must open for ever. */
    private static final String LINK =
            "1.2.1.1.0.Caf-00e9_sums.3.1c4l9ey0NoI8620Me2.1c49yhz1MUQa48shi.1c4N1ai3gEka78boq";

    private final TestServices page = new TestServices();

    @Test
    void laysOutTheSetThatItsLinkCarries() {
        List<Sheet> sheets = open(LINK).sheets();
        assertThat(sheets).map(sheet -> sheet.exercises().size()).containsExactly(2, 1);
        assertThat(sheets).map(Sheet::title).containsOnly("Café sums");
        assertThat(sheets.get(1).exercises().get(0).number()).isEqualTo(3);
        assertThat(sheets.get(0).rules()).contains("1 to 4", "cage").doesNotContain("circle", "÷", "subtract");
        assertThat(open(LINK + ".").sheets()).isEqualTo(sheets);
    }

    @Test
    void answersAreRightAndAppearOnlyWhenWantedAndNotWhilePrinting() {
        SetViewer viewer = open(LINK);
        assertThat(viewer.shownAnswers()).isEmpty();
        viewer.wantAnswers(true);
        for (Sheet.Exercise exercise : viewer.exercises()) {
            Grid answer = viewer.shownAnswers().get(exercise.number() - 1);
            assertThat(exercise.puzzle().isSolvedBy(answer)).isTrue();
        }
        viewer.setPrinting(true);
        assertThat(viewer.shownAnswers()).isEmpty();
        viewer.setPrinting(false);
        assertThat(viewer.shownAnswers()).hasSize(3);
    }

    @Test
    void theAddressAndTheSharedLinkFollowTheStyle() {
        SetViewer viewer = open(LINK);
        viewer.restyle(viewer.style().withTitle(""));
        viewer.restyle(viewer.style().withPerPage(6).withRules(false));
        viewer.share();
        page.host.runTimers();
        assertThat(page.host.addresses).isEqualTo(page.host.shared);
        assertThat(open(page.host.shared.get(0).detail()).sheets())
                .isEqualTo(viewer.sheets())
                .singleElement()
                .satisfies(sheet -> {
                    assertThat(sheet.title()).isEqualTo("Calcudoku");
                    assertThat(sheet.rules()).isEmpty();
                });
    }

    @Property(tries = 100, seed = "1")
    void anyTitleSurvivesItsLink(@ForAll String title) throws SetLink.Unreadable {
        SetLink link = new SetLink(
                PageStyle.DEFAULT.withTitle(title), SetLink.read(LINK).contents());
        assertThat(link.route().detail()).matches("[A-Za-z0-9._-]+");
        assertThat(SetLink.read(link.route().detail())).isEqualTo(link);
    }

    @Test
    void smallLabelsGetASlashForDivision() {
        Deal deal = new Dealer(new Solver()).deal(Recipe.of(Game.CALCUDOKU, 7, Level.EASY), 1);
        SetLink link = new SetLink(
                PageStyle.DEFAULT, List.of(((Deal.Dealt) deal).proved().puzzle()));
        SetViewer viewer = open(link.route().detail());
        assertThat(viewer.sheets().get(0).style().slash()).isFalse();
        viewer.restyle(viewer.style().withPerPage(6));
        assertThat(viewer.sheets().get(0).style().slash()).isTrue();
        assertThat(viewer.sheets().get(0).rules()).contains("divide (/)");
    }

    @Test
    void onlyBoardsPastNineCrowdAPageAndOnlyAtFourOrSix() {
        assertThat(PageStyle.PER_PAGE)
                .noneMatch(count -> PageStyle.DEFAULT.withPerPage(count).crowds(9))
                .filteredOn(count -> PageStyle.DEFAULT.withPerPage(count).crowds(10))
                .containsExactly(4, 6);
    }

    @Test
    void aLinkCutShortAnywhereIsRefused() {
        for (int length = 1; length < LINK.length(); length++) {
            assertThat(open(LINK.substring(0, length)).refusal()).contains("cut short");
        }
        assertThat(open(LINK.substring(0, LINK.lastIndexOf('.'))).refusal()).contains("puzzle 3 of 3");
    }

    @ParameterizedTest
    @CsvSource({
        "3.anything, newer",
        "1.3.1.1.0..1.x, damaged",
        "1.2.1.1.0.<b>.1.x, damaged",
        "1.2.1.1.0..0, damaged",
        "1.2.1.1.0..121.x, holds 120 at most"
    })
    void otherBadLinksAreRefusedWithTheirCause(String detail, String cause) {
        assertThat(open(detail).refusal()).contains(cause);
    }

    @Test
    void aPuzzleWithSeveralAnswersIsNamed() {
        Puzzle blank = new Puzzle(Grid.empty(4), List.of(), List.of());
        SetViewer viewer = open(new SetLink(
                        PageStyle.DEFAULT, List.of(open(LINK).exercises().get(0).puzzle(), blank))
                .route()
                .detail());
        assertThat(viewer.refusal()).isEqualTo("Puzzle 2 of this set has more than one answer.");
        assertThat(viewer.sheets()).isEmpty();
    }

    @Test
    void leavingStopsTheChecking() {
        new SetViewer(page.services, LINK).leave();
        assertThat(page.engine.pendingCount()).isZero();
    }

    private SetViewer open(String detail) {
        SetViewer viewer = new SetViewer(page.services, detail);
        page.engine.replyToAll();
        return viewer;
    }
}
