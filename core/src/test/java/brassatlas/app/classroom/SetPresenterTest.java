package brassatlas.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.TestServices;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Picture;
import brassatlas.drawing.Svg;
import brassatlas.format.PuzzleCode;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Signs;
import brassatlas.solver.DealtPuzzles;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetPresenterTest {
    /** A link of the first version, which must open for ever. */
    private static final String LINK =
            "1.2.1.1.0.Caf-00e9_sums.3.1c4l9ey0NoI8620Me2.1c49yhz1MUQa48shi.1c4N1ai3gEka78boq";

    private final TestServices page = new TestServices();

    @Test
    void aSetShowsBeforeItsMastersAreRatedAndThenTakesTheirTrueLevel() {
        List<Puzzle> puzzles = List.of(PuzzleCode.parse(DealtPuzzles.UNRATED).orElseThrow());
        SetLink link = new SetLink(PageStyle.DEFAULT, new SetContents.Listed(puzzles));
        SetPresenter set =
                new SetPresenter(page.services, new DealMemo(), link.route().detail());

        page.engine.replyToNext();
        assertThat(set.isChecking()).isFalse();
        assertThat(set.exercises()).map(Sheet.Exercise::level).containsExactly(Level.MASTER);
        page.engine.replyToAll();
        assertThat(set.exercises()).map(Sheet.Exercise::level).containsExactly(Level.UNRATED);
    }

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
    void eachExerciseHasItsAnswer() {
        SetPresenter set = open(LINK);
        assertThat(set.exercises())
                .hasSize(3)
                .allMatch(exercise -> exercise.puzzle().isSolvedBy(set.answers().get(exercise.number() - 1)));
    }

    @Test
    void aKeyTakesAQuarterOfThePicturesRoomAndALongSetPrintsInParts() {
        Verdict.Proved proved = DealtPuzzles.deal(Recipe.of(Game.CALCUDOKU, 9, Level.EASY), 1);
        SetPresenter set = open(Collections.nCopies(120, proved.puzzle()));
        BoardView solved = Picture.of(proved.puzzle(), Signs.USUAL).view().entries(proved.answer());

        assertThat(Classroom.written(set.key()))
                .hasSizeLessThan(120 * Svg.of(solved, "", "").length() / 4);
        assertThat(set.parts()).hasSize(1);

        Classroom room = new Classroom();
        Classroom.count(room.maker).type("63");
        room.maker.form().weeks().type("2");
        room.maker.restyle(room.maker.style().withPerPage(1));
        SetPresenter term = room.open(room.make());
        assertThat(term.parts()).map(List::size).containsExactly(120, 6);
        assertThat(term.parts().stream().flatMap(List::stream)).containsExactlyElementsOf(term.sheets());
    }

    @Test
    void theAddressAndTheSharedLinkFollowTheStyle() {
        SetPresenter set = open(LINK);
        set.restyle(set.style().withTitle(""));
        set.restyle(set.style().withPerPage(6).with(PageStyle.Option.RULES, false));
        set.share();
        page.host.runTimers();
        assertThat(page.host.addresses).isEqualTo(page.host.shared);
        assertThat(open(page.host.shared.get(0).detail()).sheets())
                .isEqualTo(set.sheets())
                .singleElement()
                .satisfies(sheet -> {
                    assertThat(sheet.title()).isEqualTo("Calcudoku");
                    assertThat(sheet.rules()).isEmpty();
                });
    }

    @Property(tries = 100, seed = "1")
    void anyTitleSurvivesItsLink(@ForAll String title) throws UnreadableLink {
        SetLink link = new SetLink(
                PageStyle.DEFAULT.withTitle(title), SetLink.read(LINK).contents());
        assertThat(link.route().detail()).matches("[A-Za-z0-9._-]+");
        assertThat(SetLink.read(link.route().detail())).isEqualTo(link);
    }

    @Test
    void smallLabelsGetASlashForDivision() {
        Deal deal = new Dealer(new Solver()).deal(Recipe.of(Game.CALCUDOKU, 7, Level.EASY), 1);
        SetPresenter set = open(List.of(((Deal.Dealt) deal).proved().puzzle()));
        assertThat(set.sheets().get(0).style().signs().divide()).isEqualTo('÷');
        set.restyle(set.style().withPerPage(6));
        assertThat(set.sheets().get(0).style().signs().divide()).isEqualTo('/');
        assertThat(set.sheets().get(0).rules()).contains("divide (/)");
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
        "4.anything, newer",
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
        SetPresenter set = open(List.of(open(LINK).exercises().get(0).puzzle(), blank));
        assertThat(set.refusal()).isEqualTo("Puzzle 2 of this set has more than one answer.");
        assertThat(set.sheets()).isEmpty();
    }

    @Test
    void leavingStopsTheChecking() {
        new SetPresenter(page.services, new DealMemo(), LINK).leave();
        assertThat(page.engine.pendingCount()).isZero();
    }

    private SetPresenter open(List<Puzzle> puzzles) {
        return open(new SetLink(PageStyle.DEFAULT, new SetContents.Listed(puzzles))
                .route()
                .detail());
    }

    private SetPresenter open(String detail) {
        SetPresenter set = new SetPresenter(page.services, new DealMemo(), detail);
        page.engine.replyToAll();
        return set;
    }
}
