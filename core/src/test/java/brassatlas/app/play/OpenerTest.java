package brassatlas.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.TestServices;
import brassatlas.app.live.LiveBoard;
import brassatlas.engine.DirectEngine;
import brassatlas.format.Examples;
import brassatlas.game.Board;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Edits;
import brassatlas.game.FakeTime;
import brassatlas.game.Mode;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.solver.DealtPuzzles;
import brassatlas.text.PlayWords;
import brassatlas.text.ShellWords;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenerTest {
    private final TestServices page = new TestServices();
    private final BoardSupply supply = new BoardSupply(page.services, new DirectEngine());

    @Test
    void aChartOpensWithoutTheEngine() {
        Opener opener = start(Route.chart(160));

        assertThat(liveBoard(opener).origin()).isEqualTo(new Origin.Chart(160));
    }

    @Test
    void theCodeOfAChartOpensThatChart() {
        Puzzle puzzle = liveBoard(start(Route.chart(17))).proved().puzzle();

        assertThat(liveBoard(start(Route.play(puzzle))).origin()).isEqualTo(new Origin.Chart(17));
        assertThat(page.host.addresses).containsExactly(Route.chart(17));
    }

    @Test
    void aBoardBeyondExpertIsPlayedBeforeItIsRatedAndIsRatedOnce() {
        Verdict.Proved master = DealtPuzzles.deal(Recipe.of(Game.CALCUDOKU, 6, Level.MASTER), 1);
        Opener first = start(Route.play(master.puzzle()));
        page.engine.replyToNext();

        assertThat(liveBoard(first).state()).isEqualTo(LiveBoard.State.PLAYING);
        assertThat(page.engine.pendingCount()).isOne();

        page.engine.replyToAll();
        Opener again = start(Route.play(master.puzzle()));
        page.engine.replyToNext();

        assertThat(page.engine.pendingCount()).isZero();
        assertThat(List.of(liveBoard(first).proved(), liveBoard(again).proved()))
                .containsOnly(master);
    }

    @Test
    void anOutsideIdOpensAlsoPercentEncoded() {
        assertThat(liveBoard(open("#/play/5%3Ap3h%2CdA6S0dA4aS1c")).proved().answer())
                .hasToString("3145212543452315312424315");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "#/mathrax/0 | numbered 1 to 160",
                "#/mathrax/161 | numbered 1 to 160",
                "#/mathrax/x | numbered 1 to 160",
                "#/play/6dh#123 | seed",
                "#/daily/calcudoku/2025-12-31 | none was published",
                "#/daily/calcudoku/2028-12-31 | until that day",
                "#/daily/sealed/2026-01-01 | names no daily",
                "#/daily/mathrax/2026-02-30 | names no daily",
                "#/daily | names no daily"
            })
    void aRefusalNamesItsCauseAndStoresNothing(String hash, String cause) {
        assertThat(open(hash).opening())
                .isInstanceOfSatisfying(
                        Opening.Refused.class,
                        refused -> assertThat(refused.reason()).contains(cause));
        assertThat(page.storage.values()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"4:p,i | more than one answer", "4:1a1m,i | no answer"})
    void aPuzzleWithoutASingleAnswerIsKeptForTheWorkshopAndStoresNothing(String id, String cause) {
        assertThat(open("#/play/" + id).opening()).isInstanceOfSatisfying(Opening.Unplayable.class, unplayable -> {
            assertThat(unplayable.reason()).contains(cause);
            assertThat(unplayable.puzzle()).isEqualTo(Examples.read(id));
        });
        assertThat(page.storage.values()).isEmpty();
    }

    @Test
    void aDailyAndItsBareCodeAreDifferentBoards() {
        Day today = page.time.today();
        LiveBoard daily = liveBoard(
                open(Route.daily(DailySeries.of(Game.CALCUDOKU), today).href()));

        assertThat(daily.origin()).isEqualTo(new Origin.Daily(DailySeries.of(Game.CALCUDOKU), today));
        assertThat(PlayWords.dateOrSize(daily.origin(), 6)).isEqualTo("10 Mar ·");
        assertThat(liveBoard(open(Route.play(daily.proved().puzzle()).href())).origin())
                .isEqualTo(Origin.PLAIN);
    }

    @Test
    void aFirstVisitDealsAGentleBoardAndTheNextContinuesIt() {
        LiveBoard first = liveBoard(open("#/calcudoku"));
        Puzzle puzzle = first.proved().puzzle();
        first.play(Edits.fillNotes(first.board()));

        assertThat(List.of(puzzle.game(), puzzle.size(), first.proved().level()))
                .containsExactly(Game.CALCUDOKU, 4, Level.EASY);
        assertThat(page.host.addresses).containsExactly(Route.play(puzzle));
        assertThat(liveBoard(open("#/calcudoku")).board()).isEqualTo(first.board());
    }

    @ParameterizedTest
    @CsvSource({
        "#/calcudoku, false, #/play/another, false",
        "#/calcudoku, true, #/play/another, true",
        "#/calcudoku, false, #/, true",
        "'#/play/" + Examples.KEEN + "', false, #/play/another, true"
    })
    void onlyADealtBoardThatIsPassedOverUnplayedIsNotKept(String from, boolean played, String to, boolean kept) {
        Opener opener = open(from);
        if (played) {
            liveBoard(opener).play(Edits.fillNotes(liveBoard(opener).board()));
        }
        opener.leave(Route.parse(to));

        assertThat(page.services.library().newestUnfinished(Game.CALCUDOKU).isPresent())
                .isEqualTo(kept);
    }

    @Test
    void leavingBeforeTheProofOpensAndStoresNothing() {
        Opener opener = start(Route.play(SamplePuzzles.CAGES));
        opener.leave(Place.HOME.route());
        page.engine.replyToAll();

        assertThat(opener.opening()).isInstanceOf(Opening.Waiting.class);
        assertThat(page.storage.values()).isEmpty();
    }

    @Test
    void aFailedDownloadCanBeTriedAgain() {
        page.offline = true;
        Opener opener = start(Route.chart(1));
        assertThat(opener.opening()).isInstanceOfSatisfying(Opening.Refused.class, OpenerTest::assertNotLoaded);

        page.offline = false;
        opener.start();
        assertThat(opener.opening()).isInstanceOf(Opening.Open.class);
    }

    @Test
    void aChartOpenedInABackgroundTabStartsItsClockWhenItIsShown() {
        Opener opener = new Opener(page.services, supply, Route.chart(1));
        opener.setInView(false);
        opener.start();
        page.time.pass(FakeTime.HOUR);
        assertThat(page.storage.values()).isEmpty();

        opener.setInView(true);
        assertThat(liveBoard(opener).attempt().millis()).isZero();
        assertThat(liveBoard(opener).standing()).isEqualTo(Standing.CAN_CLAIM);
    }

    @Test
    void aNewBoardThatWasFinishedBeforeOpensEmptyAndInTheChosenMode() {
        LiveBoard first = liveBoard(open("#/calcudoku"));
        for (int cell = 0; cell < 16; cell++) {
            first.play(Edits.enter(
                    first.board(), List.of(cell), first.proved().answer().digit(cell), true));
        }

        // The next page draws the same seeds.
        TestServices next = page.reloaded();
        BoardSupply sameDeals = new BoardSupply(next.services, new DirectEngine());
        sameDeals.deal(Order.first(Game.CALCUDOKU).withChallenge(true), route -> {}, reason -> {});
        next.engine.replyToAll();
        Opener again =
                new Opener(next.services, sameDeals, Route.play(first.proved().puzzle()));
        again.start();

        assertThat(liveBoard(again).standingFinish()).isPresent();
        assertThat(liveBoard(again).board())
                .isEqualTo(Board.empty(first.proved().puzzle()));
        assertThat(liveBoard(again).attempt().mode()).isEqualTo(Mode.CHALLENGE);
    }

    @Test
    void withoutTheAtlasAChartsCodeIsNotTakenForAPlainBoard() {
        Puzzle chart = liveBoard(start(Route.chart(17))).proved().puzzle();
        TestServices offline = new TestServices();
        offline.offline = true;
        Opener opener = new Opener(offline.services, supply, Route.play(chart));

        opener.start();
        offline.engine.replyToAll();

        assertThat(opener.opening()).isInstanceOfSatisfying(Opening.Refused.class, OpenerTest::assertNotLoaded);
        assertThat(offline.storage.values()).isEmpty();
    }

    private static void assertNotLoaded(Opening.Refused refused) {
        assertThat(refused.title()).isEqualTo(ShellWords.NOT_LOADED_TITLE);
        assertThat(refused.reason()).isEqualTo(ShellWords.NOT_LOADED);
        assertThat(refused.mayPass()).isTrue();
    }

    private Opener start(Route route) {
        Opener opener = new Opener(page.services, supply, route);
        opener.start();
        return opener;
    }

    private Opener open(String hash) {
        Opener opener = start(Route.parse(hash));
        page.engine.replyToAll();
        return opener;
    }

    private static LiveBoard liveBoard(Opener opener) {
        return ((Opening.Open) opener.opening()).play().liveBoard();
    }
}
