package brassatlas.screen.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.play.Edits;
import brassatlas.play.FakeTime;
import brassatlas.play.Origin;
import brassatlas.records.KnownTime;
import brassatlas.save.Summary;
import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.screen.TestServices;
import brassatlas.screen.deal.BoardSupply;
import brassatlas.screen.home.HomePresenter;
import brassatlas.screen.opening.Opener;
import brassatlas.screen.opening.Opening;
import brassatlas.screen.sitting.Sitting;
import brassatlas.service.DirectEngine;
import brassatlas.text.AtlasWords;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class AtlasPresenterTest {
    private final TestServices page = new TestServices();
    private final BoardSupply supply = new BoardSupply(page.services, new DirectEngine());

    @Test
    void opensOnTheSizeLastPlayedAndShowsEachChartsProgress() {
        assertThat(new AtlasPresenter(page.services, supply).entries()).hasSize(40);
        enter(41, Integer.MAX_VALUE);
        enter(42, 3);
        page.services.library().knownTimes().enter(new KnownTime(43, 61_000, "Player"));

        AtlasPresenter atlas = new AtlasPresenter(page.services, supply);

        assertThat(atlas.size()).isEqualTo(5);
        assertThat(atlas.finishedCount()).isEqualTo(1);
        assertThat(atlas.entries().subList(0, 3))
                .map(AtlasWords::status)
                .zipSatisfy(
                        List.of("✓ 0:", "3/", "Easy"),
                        (status, start) -> assertThat(status).startsWith(start));
        assertThat(AtlasWords.spoken(atlas.entries().get(2)))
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

        assertThat(home.todays())
                .extracting(today -> today.daily().orElseThrow().day())
                .containsExactly(page.time.today(), page.time.today());
    }

    @Test
    void homeOffersTheUnfinishedBoardsAndFollowsTheDateOverMidnight() {
        enter(1, Integer.MAX_VALUE);
        enter(2, 1);
        HomePresenter home = new HomePresenter(page.services, supply);
        assertThat(home.unfinished()).extracting(Summary::origin).containsExactly(new Origin.Chart(2));
        assertThat(home.chartsFinished()).isEqualTo(1);

        page.time.pass(FakeTime.DAY);
        page.host.runTimers();
        assertThat(home.todays())
                .extracting(today -> today.daily().orElseThrow().day())
                .containsExactly(page.time.today(), page.time.today());

        page.time.pass(100 * 366 * FakeTime.DAY);
        page.host.runTimers();
        assertThat(home.todays())
                .as("nothing stands in for an unpublished daily")
                .isEmpty();
    }

    private void enter(int chart, int digits) {
        Opener opener = new Opener(page.services, supply, Route.chart(chart));
        opener.start();
        Sitting sitting = ((Opening.Open) opener.opening()).play().sitting();
        for (int entered = 0; entered < digits && !sitting.board().isSolved(); entered++) {
            int cell = sitting.board().digits().toString().indexOf('0');
            page.time.pass(FakeTime.SECOND);
            sitting.play(Edits.enter(
                    sitting.board(), List.of(cell), sitting.proved().answer().digit(cell), true));
        }
        opener.leave(Place.MATHRAX.route());
    }
}
