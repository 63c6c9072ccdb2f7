package brassatlas.app.logbook;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.TestServices;
import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.BoardSupply;
import brassatlas.app.play.Opener;
import brassatlas.app.play.Opening;
import brassatlas.format.Examples;
import brassatlas.format.PuzzleCode;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.store.Catalog;
import brassatlas.store.Progress;
import brassatlas.text.OpenWords;
import brassatlas.text.ShellWords;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenPresenterTest {
    private final TestServices page = new TestServices();
    private final OpenPresenter open = new OpenPresenter(page.services);

    @ParameterizedTest
    @CsvSource({
        "'5:p3h,dA6S0dA4aS1c', #/play/1m5",
        "'https://example.org/#/play/4:a_7a__a_aaba,d2s2m8m3d2a6a4s1', #/play/1c4",
        "' https://example.org/atlas/#/mathrax/17. ', #/mathrax/17",
        "https://example.org/#/daily/mathrax/2026-03-01, #/daily/mathrax/2026-03-01",
        "'Try (https://example.org/#/mathrax/17), it is good', #/mathrax/17",
        "'I took 3:20!\nhttps://example.org/#/daily/mathrax/2026-03-01\nYou?', #/daily/mathrax/2026-03-01",
        "For Monday: https://example.org/#/worksheets/1.a.2 Thanks, #/worksheets/1.a.2",
        "See https://example.org/#/claim/1abc!, #/claim/1abc"
    })
    void eachKindOfTextLeadsToItsOwnScreen(String text, String route) {
        opened(text);
        assertThat(page.host.visited)
                .singleElement()
                .extracting(Route::href)
                .asString()
                .startsWith(route);
    }

    @Test
    void severalCodesOpenAsASetOfWorksheets() {
        TestServices device = new TestServices();
        String code = PuzzleCode.write(SamplePuzzles.CAGES);
        new OpenPresenter(device.services).open(code + "\n" + PuzzleCode.write(SamplePuzzles.SEALS));
        device.engine.replyToAll();

        assertThat(device.host.visited)
                .singleElement()
                .satisfies(route ->
                        assertThat(route.href()).startsWith("#/worksheets/3.").contains(code));
    }

    @Test
    void theExampleOnTheScreenIsAPuzzle() {
        open.openFile(100, (onRead, onFailure) -> onRead.accept(OpenWords.EXAMPLE));
        page.engine.replyToAll();
        assertThat(page.host.visited).singleElement().extracting(Route::place).isEqualTo(Place.PLAY);
    }

    @ParameterizedTest
    @CsvSource({"'4:p,i', more than one answer", "'  ', nothing to open", "Brass Atlas progress 1, cut short"})
    void aRefusalNamesItsCauseAndStoresNothing(String text, String cause) {
        opened(text);
        assertThat(open.box().refusal()).contains(cause);
        assertThat(open.isBusy()).isFalse();
        assertThat(page.storage.values()).isEmpty();
    }

    @Test
    void bareTargetsWithSeveralAnswersAreOfferedAsProducts() {
        String bare = "12 3 - 8\n- 2 - -\n2 48 - -\n- - 6 -\n1 2 2 3\n1 4 4 3\n5 6 6 3\n5 6 7 7\n";
        opened(bare);
        assertThat(open.box().refusal()).contains("more than one answer");
        Route products = Route.play(Examples.read(bare).withHiddenAs(Operation.MULTIPLY));
        assertThat(open.offers()).containsExactly(new OpenPresenter.Offer(Operation.MULTIPLY, products));
        opened("4:p,i");
        assertThat(open.offers()).isEmpty();
    }

    @Test
    void aSheetWithSeveralReadingsOpensOnlyOnceOneIsChosen() {
        opened(Examples.file("sheets/mathrax-empty-row-above.csv"));
        assertThat(page.host.visited).isEmpty();
        assertThat(open.isBusy()).isFalse();

        Puzzle second = open.box().readings().get(1);
        open.box().choose(second);
        page.engine.replyToAll();
        assertThat(page.host.visited).containsExactly(Route.play(second));
    }

    @Test
    void aListWithADamagedCodeNamesItsLine() {
        opened(Examples.KEEN + "\n1m3000000000000000");
        assertThat(open.box().refusal()).startsWith("Line 2: this puzzle code is damaged");
    }

    @Test
    void theBoardTakesOverTheProofThatOpenMade() {
        opened(Examples.LETTERED);
        Opener opener =
                new Opener(page.services, new BoardSupply(page.services, page.engine), page.host.visited.get(0));
        opener.start();
        assertThat(opener.opening()).isInstanceOf(Opening.Open.class);
    }

    @Test
    void aHugeFileIsRefusedWithoutBeingRead() {
        open.openFile(100e6, (onRead, onFailure) -> {
            throw new AssertionError("It was read");
        });
        assertThat(open.box().refusal()).contains("12 MB");
    }

    @Test
    void progressOnAPuzzleWithoutOneAnswerIsNotImported() {
        opened(LiveBoard.open(new FakeDevice().library(), FakeDevice.rowsToFill(4, 4), Origin.PLAIN)
                .download()
                .text());
        assertThat(open.box().refusal()).contains("more than one answer");
        assertThat(page.storage.values()).isEmpty();
    }

    @Test
    void aCancelledImportStoresNothing() {
        open.open(progressOnChart(1));
        open.cancel();
        page.engine.replyToAll();
        assertThat(page.storage.values()).isEmpty();
        assertThat(page.host.visited).isEmpty();
    }

    @Test
    void oneUnfinishedBoardIsOpenedOnceItIsImported() {
        opened(progressOnChart(1));
        assertThat(page.host.visited).containsExactly(Route.chart(1));
        assertThat(page.services.library().chart(1).kind()).isEqualTo(Progress.Kind.IN_PROGRESS);
    }

    @Test
    void aChartIsImportedOnlyUnderItsOwnNumberAndOnlyOnceTheAtlasHasLoaded() {
        String file = progressOnChart(2);
        TestServices offline = new TestServices();
        offline.offline = true;
        OpenPresenter stranded = new OpenPresenter(offline.services);
        stranded.open(file);
        offline.engine.replyToAll();
        assertThat(stranded.box().refusal()).isEqualTo(ShellWords.NOT_LOADED);

        opened(file);
        assertThat(open.importFlow().orElseThrow().warnings())
                .singleElement()
                .asString()
                .contains("not the chart or daily");
        assertThat(open.importFlow().orElseThrow().board()).isEmpty();
    }

    /** A file that says it is this chart, and holds the first chart's puzzle. */
    private String progressOnChart(int number) {
        List<Verdict.Proved> first = new ArrayList<>();
        Catalog catalog = page.services.catalog();
        catalog.atlas(atlas -> catalog.prove(atlas.charts().get(0), first::add, () -> {}), () -> {});
        LiveBoard liveBoard = LiveBoard.open(new FakeDevice().library(), first.get(0), new Origin.Chart(number));
        liveBoard.play(Move.colouring(List.of(0), 1));
        return liveBoard.download().text();
    }

    private void opened(String text) {
        open.open(text);
        page.engine.replyToAll();
    }
}
