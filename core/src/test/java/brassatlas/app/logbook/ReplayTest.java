package brassatlas.app.logbook;

import static brassatlas.app.live.FakeDevice.entry;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.TestServices;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.SolveReview;
import brassatlas.game.Edits;
import brassatlas.game.Event;
import brassatlas.game.FakeTime;
import brassatlas.game.Moment;
import brassatlas.game.Origin;
import brassatlas.proof.Hint;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplayTest {
    private static final Origin.Chart CHART = new Origin.Chart(1);
    private static final Verdict.Proved PROVED = (Verdict.Proved) new Solver().examine(SamplePuzzles.CAGES);

    private final TestServices page = new TestServices();
    private final List<Integer> empty = new ArrayList<>();

    /** The third entry takes 40 seconds, most of them after a note; the fifth is wrong at first, and supposed wrong before that. */
    private LiveBoard solve() {
        LiveBoard liveBoard = LiveBoard.open(page.services.library(), PROVED, CHART);
        for (int cell = 0; cell < PROVED.answer().cellCount(); cell++) {
            if (liveBoard.board().digit(cell) != 0) {
                continue;
            }
            empty.add(cell);
            int digit = PROVED.answer().digit(cell);
            page.time.pass(2 * FakeTime.SECOND);
            if (empty.size() == 3) {
                liveBoard.play(Edits.toggleNote(liveBoard.board(), List.of(cell), digit));
                page.time.pass(38 * FakeTime.SECOND);
            } else if (empty.size() == 5) {
                liveBoard.play(Event.Mark.SUPPOSE);
                liveBoard.play(entry(cell, digit % 4 + 1));
                liveBoard.play(Event.Mark.DROP);
                liveBoard.play(entry(cell, digit % 4 + 1));
            } else if (empty.size() == 6) {
                page.time.pass(FakeTime.DAY);
            }
            liveBoard.play(entry(cell, digit));
        }
        return liveBoard;
    }

    @Test
    void aReviewOpensAtTheLongestPauseAndFindsATrueStepAtEachMoment() {
        solve();
        TestServices later = page.reloaded();
        ReplayPresenter review = ReplayPresenter.at(later.services, Place.REVIEW.route("chart-1"))
                .orElseThrow();
        assertThat(review.moments())
                .map(moment -> List.of(moment.kind(), moment.cell(), moment.millis()))
                .containsExactly(
                        List.of(Moment.Kind.PAUSE, empty.get(2), 40_000),
                        List.of(Moment.Kind.MISTAKE, empty.get(4), 0));
        assertThat(review.chosen()).hasValue(0);
        assertThat(empty)
                .filteredOn(cell -> review.recording().pace().heat(cell) > 0)
                .containsExactly(empty.get(2));

        assertThat(review.walk()).isEmpty();
        later.engine.failNext();
        assertThat(review.review().state(review.moments().get(0))).isEqualTo(SolveReview.State.ENGINE_FAILED);
        for (int index = 0; index < 2; index++) {
            review.choose(index);
            assertThat(review.walk()).isEmpty();
            later.engine.replyToAll();
            Hint.Conclusion step = review.review()
                    .easiest(review.moments().get(index))
                    .orElseThrow()
                    .conclusion();
            assertThat(review.moments().get(index).board().digit(step.cell())).isZero();
            assertThat(step.digit()).isEqualTo(PROVED.answer().digit(step.cell()));
            assertThat(review.walk()).isPresent();
        }

        assertThat(ReplayPresenter.at(later.services, Place.REVIEW.route("chart-1"))
                        .orElseThrow()
                        .chosen())
                .as("after Back from its drills")
                .hasValue(1);
    }

    @Test
    void aSteadySolvesReviewPlaysItUnderTheNameOfReview() {
        LiveBoard liveBoard = LiveBoard.open(page.services.library(), PROVED, CHART);
        for (int cell = 0; cell < PROVED.answer().cellCount(); cell++) {
            page.time.pass(FakeTime.SECOND);
            if (liveBoard.board().digit(cell) == 0) {
                liveBoard.play(entry(cell, PROVED.answer().digit(cell)));
            }
        }
        ReplayPresenter review =
                ReplayPresenter.at(page.services, Place.REVIEW.route("chart-1")).orElseThrow();
        assertThat(review.moments()).isEmpty();
        assertThat(review.playback().isPlaying()).isTrue();
        assertThat(review.isReview()).isTrue();
        assertThat(ReplayPresenter.at(page.services, Place.REPLAY.route("chart-1")))
                .hasValueSatisfying(replay -> assertThat(replay.isReview()).isFalse());
    }

    @Test
    void aReplayPlaysToTheFinishedBoardAndAPauseCallsItsTimerOff() {
        LiveBoard liveBoard = solve();
        ReplayPresenter replay =
                ReplayPresenter.at(page.services, Place.REPLAY.route("chart-1")).orElseThrow();
        Playback playback = replay.playback();
        page.host.runTimers();
        replay.togglePlaying();
        replay.togglePlaying();
        page.host.runTimers();
        assertThat(playback.step()).isEqualTo(2);

        while (playback.isPlaying()) {
            page.host.runTimers();
        }
        assertThat(playback.frame().board()).isEqualTo(liveBoard.board());
        assertThat((long) playback.frame().millis())
                .isEqualTo(liveBoard.attempt().millis());
    }

    @Test
    void practiceCanBeWatchedUntilThePageClosesButNeverReplacesTheRecording() {
        LiveBoard liveBoard = solve();
        long first = liveBoard.attempt().millis();
        liveBoard.playAgain();
        empty.forEach(cell -> liveBoard.play(entry(cell, PROVED.answer().digit(cell))));

        assertThat(timeAt(page, Route.latest(Place.REPLAY, "chart-1"))).isEqualTo(empty.size());
        assertThat(timeAt(page, Place.REPLAY.route("chart-1"))).isEqualTo(first);
        assertThat(timeAt(page.reloaded(), Route.latest(Place.REPLAY, "chart-1")))
                .isEqualTo(first);
        assertThat(ReplayPresenter.at(page.services, Place.REPLAY.route("chart-2")))
                .isEmpty();
    }

    private static long timeAt(TestServices page, Route route) {
        return ReplayPresenter.at(page.services, route)
                .orElseThrow()
                .recording()
                .attempt()
                .millis();
    }
}
