package brassatlas.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.TestServices;
import brassatlas.app.live.LiveBoard;
import brassatlas.engine.DirectEngine;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Edits;
import brassatlas.game.FakeTime;
import brassatlas.store.Streak;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DailySeriesTest {
    private static final Day FRIDAY = new Day(2026, 12, 25);

    private final TestServices page = new TestServices();
    private final BoardSupply supply = new BoardSupply(page.services, new DirectEngine());

    DailySeriesTest() {
        page.time.pass((long) (FRIDAY.epochDay() - page.time.today().epochDay()) * FakeTime.DAY);
    }

    @ParameterizedTest
    @CsvSource({"mini,4", "calcudoku,6", "grand,8", "mathrax,6"})
    void eachSeriesHasALinkToTodayAndSharesTheDaysOwnAddress(String series, int size) {
        Route dated = Route.parse("#/daily/" + series + "/2026-12-25");
        for (String link : List.of("#/daily/" + series, "#/daily/" + series + "/today")) {
            PlayPresenter play = play(Route.parse(link));
            assertThat(play.liveBoard().origin().id()).isEqualTo(series + "-2026-12-25");
            assertThat(play.liveBoard().proved().puzzle().size()).isEqualTo(size);
            play.share();
        }
        assertThat(page.host.addresses).containsExactly(dated, dated);
        assertThat(page.host.shared).containsExactly(dated, dated);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mini/2026-11-30", "grand/2026-12-26", "sealed", "tiny/today", "mini/tomorrow", ""})
    void nothingStandsInForADailyThatIsNotThere(String detail) {
        assertThat(open(Place.DAILY.route(detail))).isInstanceOf(Opening.Refused.class);
    }

    @Test
    void anySeriesTicksItsDateAndTheRunWaitsForToday() {
        finish(DailySeries.MINI, -6);
        finish(DailySeries.MINI, -2);
        finish(DailySeries.MATHRAX, -1);
        assertThat(streak())
                .isEqualTo(new Streak(
                        FRIDAY, FRIDAY.plusDays(-4), List.of(false, false, true, true, false, false, false), 2));

        finish(DailySeries.MINI, 0);
        finish(DailySeries.CALCUDOKU, 0);
        assertThat(streak().run()).isEqualTo(3);
        assertThat(page.services.library().daily(DailySeries.GRAND, FRIDAY).isFinished())
                .isFalse();

        List.of(-3, -4, -5).forEach(days -> finish(DailySeries.MINI, days));
        assertThat(streak().run()).isEqualTo(7);
        page.time.pass(2L * FakeTime.DAY);
        assertThat(streak().run()).isZero();
    }

    private Streak streak() {
        return Streak.of(page.services.library(), 0);
    }

    private void finish(DailySeries series, int daysFromFriday) {
        LiveBoard liveBoard =
                play(Route.daily(series, FRIDAY.plusDays(daysFromFriday))).liveBoard();
        while (!liveBoard.board().isSolved()) {
            int cell = liveBoard.board().digits().toString().indexOf('0');
            liveBoard.play(Edits.enter(
                    liveBoard.board(),
                    List.of(cell),
                    liveBoard.proved().answer().digit(cell),
                    true));
        }
    }

    private PlayPresenter play(Route route) {
        return ((Opening.Open) open(route)).play();
    }

    private Opening open(Route route) {
        Opener opener = new Opener(page.services, supply, route);
        opener.start();
        page.engine.replyToAll();
        return opener.opening();
    }
}
