package brassatlas.app.home;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Course;
import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Stop;
import brassatlas.app.TestServices;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.BoardSupply;
import brassatlas.app.play.Opener;
import brassatlas.app.play.Opening;
import brassatlas.engine.DirectEngine;
import brassatlas.game.Constellation;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Edits;
import brassatlas.game.FakeTime;
import brassatlas.game.KnownTime;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.store.Atlas;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class AtlasPresenterTest {
    private final TestServices page = new TestServices();
    private final BoardSupply supply = new BoardSupply(page.services, new DirectEngine());

    @Test
    void opensOnTheSizeLastPlayedAndShowsEachChartsProgress() {
        assertThat(new AtlasPresenter(page.services, supply, AtlasBookmark.NONE).entries())
                .hasSize(40);
        enter(41, Integer.MAX_VALUE);
        enter(42, 3);
        page.services.library().knownTimes().enter(new KnownTime(43, 61_000, "Player"));

        AtlasPresenter atlas = new AtlasPresenter(page.services, supply, AtlasBookmark.NONE);

        assertThat(atlas.size()).isEqualTo(5);
        assertThat(atlas.finishedCount()).isEqualTo(1);
        assertThat(atlas.entries().subList(0, 3))
                .map(AtlasPresenter.Entry::status)
                .zipSatisfy(
                        List.of("✓ 0:", "3/", "Easy"),
                        (status, start) -> assertThat(status).startsWith(start));
        assertThat(atlas.entries().get(2).spoken())
                .isEqualTo("Chart 43, Easy, fastest known 1 minute 1 second by Player");
    }

    @Test
    void aSlowDownloadDoesNotBringYesterdayBackToHome() {
        Deque<Runnable> downloads = new ArrayDeque<>();
        page.network = downloads::push;
        HomePresenter home = new HomePresenter(page.services, supply);
        page.time.pass(FakeTime.DAY);
        home.refresh();

        while (!downloads.isEmpty()) {
            downloads.pop().run();
        }

        assertThat(home.dailies())
                .extracting(today -> today.daily().orElseThrow().day())
                .containsExactly(page.time.today(), page.time.today());
    }

    @Test
    void homeOffersTheUnfinishedBoardsAndFollowsTheDateOverMidnight() {
        enter(1, Integer.MAX_VALUE);
        enter(2, 1);
        HomePresenter home = new HomePresenter(page.services, supply);
        assertThat(mainAction().route()).isEqualTo(Route.chart(2));
        assertThat(home.otherUnfinished()).isEmpty();

        page.time.pass(FakeTime.DAY);
        page.host.runTimers();
        assertThat(home.dailies())
                .extracting(today -> today.daily().orElseThrow().day())
                .containsExactly(page.time.today(), page.time.today());

        page.time.pass(100 * 366 * FakeTime.DAY);
        page.host.runTimers();
        assertThat(home.dailies())
                .as("nothing stands in for an unpublished daily")
                .isEmpty();
    }

    @Test
    void returnsToTheChartLookedAtOrPlayedLastAndMovesOnFromAFinish() {
        AtlasPresenter atlas = new AtlasPresenter(page.services, supply, AtlasBookmark.NONE);
        atlas.choose(6);
        assertThat(atlas.select(137)).isTrue();
        assertThat(atlas.select(100)).as("another size").isFalse();
        String looked = atlas.bookmark().text();
        assertThat(resumed(looked)).isEqualTo(137);

        enter(17, Integer.MAX_VALUE);
        assertThat(resumed(looked)).isEqualTo(18);
        assertThat(List.of("", "1|161|5", "2|7|5", "1|x"))
                .map(AtlasBookmark::parse)
                .containsOnly(AtlasBookmark.NONE);
    }

    @Test
    void everyChartIsAStarThatAFingerCanTellFromItsNeighbours() {
        List<Constellation.Star> all = new ArrayList<>();
        for (Constellation constellation : Constellation.values()) {
            List<Constellation.Star> stars = constellation.stars();
            for (Constellation.Star star : stars) {
                assertThat(stars)
                        .filteredOn(other -> Math.hypot(star.x() - other.x(), star.y() - other.y()) < 15)
                        .containsExactly(star);
            }
            all.addAll(stars);
        }
        assertThat(all)
                .map(Constellation.Star::chart)
                .doesNotHaveDuplicates()
                .isSorted()
                .hasSize(Atlas.CHART_COUNT)
                .endsWith(Atlas.CHART_COUNT);
    }

    @Test
    void homesOneActionIsPlayThenTheBoardInPlayThenTheNext() {
        assertThat(mainAction().label()).isEqualTo("Play");
        enter(7, 1);
        assertThat(mainAction())
                .extracting(MainAction::label, MainAction::route)
                .containsExactly("Continue", Route.chart(7));
        enter(7, Integer.MAX_VALUE);
        assertThat(mainAction())
                .extracting(MainAction::label, MainAction::route, MainAction::picture)
                .containsExactly("Continue", Route.chart(8), new MainAction.OfGame(Game.MATHRAX));
    }

    @Test
    void aBoardThatIsYetToBeDealtIsPlayedRatherThanContinued() {
        assertThat(MainAction.to(new Next.Fresh(Game.MATHRAX, 5, Level.EASY, true), Game.MATHRAX)
                        .label())
                .isEqualTo("Play");
    }

    @Test
    void anEarlierDaysDailyIsHomesActionOnlyWhereThePlayerLeftOffInIt() {
        page.time.shiftWall(FakeTime.DAY
                * (new Day(2026, 12, 21).epochDay() - page.time.today().epochDay()));
        Route monday = Route.daily(DailySeries.GRAND, page.time.today());
        enter(monday, 0);
        assertThat(mainAction().route()).isEqualTo(monday);

        page.time.pass(2 * FakeTime.DAY);
        assertThat(mainAction().route()).isEqualTo(Route.firstGame(Game.CALCUDOKU));
        enter(monday, 1);
        assertThat(mainAction())
                .extracting(MainAction::route, MainAction::title)
                .containsExactly(monday, "8×8 Hard · 21 Dec");

        enter(Route.daily(DailySeries.MINI, page.time.today()), Integer.MAX_VALUE);
        assertThat(mainAction().lead()).isEqualTo("Up next");
        assertThat(new HomePresenter(page.services, supply).otherUnfinished()).hasSize(1);
    }

    @Test
    void sealedCagesOpensWithItsLessonOnce() {
        HomePresenter home = new HomePresenter(page.services, supply);
        assertThat(home.wayIntoSealed()).isEqualTo(Route.firstGame(Game.SEALED));
        new Course(page.services.library()).noteLesson(Stop.path(Game.SEALED).get(0));
        assertThat(home.wayIntoSealed()).isEqualTo(Place.SEALED.route());
    }

    @Test
    void theLastChartOfASizeLeadsOnAndKeepsItsReplay() {
        enter(40, Integer.MAX_VALUE);
        AtlasPresenter atlas = new AtlasPresenter(page.services, supply, AtlasBookmark.NONE);
        assertThat(atlas.bookmark().chart()).isEqualTo(41);
        assertThat(atlas.replay()).isEmpty();
        atlas.choose(4);
        atlas.select(40);
        assertThat(atlas.replay()).contains(Place.REPLAY.route("chart-40"));
    }

    private MainAction mainAction() {
        HomePresenter home = new HomePresenter(page.services, supply);
        return home.mainAction().orElseGet(home::nextAction);
    }

    private int resumed(String bookmark) {
        return new AtlasPresenter(page.services, supply, AtlasBookmark.parse(bookmark))
                .bookmark()
                .chart();
    }

    private void enter(int chart, int digits) {
        enter(Route.chart(chart), digits);
    }

    private void enter(Route route, int digits) {
        Opener opener = new Opener(page.services, supply, route);
        opener.start();
        page.engine.replyToAll();
        LiveBoard liveBoard = ((Opening.Open) opener.opening()).play().liveBoard();
        for (int entered = 0; entered < digits && !liveBoard.board().isSolved(); entered++) {
            int cell = liveBoard.board().digits().toString().indexOf('0');
            page.time.pass(FakeTime.SECOND);
            liveBoard.play(Edits.enter(
                    liveBoard.board(),
                    List.of(cell),
                    liveBoard.proved().answer().digit(cell),
                    true));
        }
        opener.leave(Place.MATHRAX.route());
    }
}
