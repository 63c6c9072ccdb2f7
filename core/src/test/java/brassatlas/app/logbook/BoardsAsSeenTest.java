package brassatlas.app.logbook;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.TestServices;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.live.RandomPlay;
import brassatlas.app.play.FinishSummary;
import brassatlas.app.play.SolveReview;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.format.PuzzleCode;
import brassatlas.game.Board;
import brassatlas.game.Claim;
import brassatlas.game.Edits;
import brassatlas.game.Event;
import brassatlas.game.FakeTime;
import brassatlas.game.Moment;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.proof.Verdict;
import brassatlas.solver.Solver;
import brassatlas.store.Library;
import brassatlas.store.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The replay, the review and a claim show the boards that the player saw, however the board was played. */
class BoardsAsSeenTest {
    private static final Verdict.Proved PROVED = (Verdict.Proved) new Solver()
            .examine(PuzzleCode.parse("1c6GF51EMFa99q7S6An28MNgkfqFaAwifn").orElseThrow());
    private static final Origin.Chart CHART = new Origin.Chart(1);

    private TestServices page = new TestServices();
    private LiveBoard liveBoard = LiveBoard.open(page.services.library(), PROVED, CHART);

    /** What was on screen just before each step and just after it, noted while playing. */
    private final List<Board> beforeStep = new ArrayList<>();

    private final List<Board> afterStep = new ArrayList<>();

    /** The step and the cell of each wrong entry that the player stood by. */
    private final List<List<Integer>> mistakes = new ArrayList<>();

    @Property(seed = "23", tries = 60)
    void everyFrameAndEveryMomentIsTheBoardThatThePlayerSawThen(@ForAll long seed) {
        BoardsAsSeenTest fresh = new BoardsAsSeenTest();
        fresh.playAtRandom(new Random(seed));
        fresh.assertReplayReviewAndClaimAgree();
    }

    @Test
    void aPauseAfterKeepShowsTheKeptRowsAndAdvisesAnEmptyCell() {
        liveBoard.play(Event.Mark.SUPPOSE);
        enterAnswer(18);
        liveBoard.play(Event.Mark.KEEP);
        Board seen = liveBoard.board();
        page.time.pass(10 * FakeTime.SECOND);
        enterAnswer(36);
        FinishSummary finish = new FinishSummary(page.services, liveBoard);
        ReplayPresenter review = ReplayPresenter.at(
                        page.services, finish.route(Place.REVIEW).orElseThrow())
                .orElseThrow();

        SolveReview atFinish = finish.review().orElseThrow();
        Moment opened = review.moments().get(review.chosen().orElseThrow());
        assertThat(atFinish.pace().chief()).contains(opened);
        assertThat(opened.board()).isEqualTo(seen);
        assertThat(atFinish.idea(opened)).isEmpty();
        assertThat(review.walk()).isEmpty();
        page.engine.replyToAll();

        assertThat(review.review().easiest(opened).orElseThrow().conclusion().cell())
                .isGreaterThanOrEqualTo(18);
        assertThat(atFinish.idea(opened)).isPresent().isEqualTo(review.review().idea(opened));
    }

    @Test
    void aBoardFinishedTwiceIsListedWithTheTimeOfItsReplay() {
        liveBoard = LiveBoard.open(page.services.library(), PROVED, Origin.PLAIN);
        page.time.pass(50 * FakeTime.SECOND);
        enterAnswer(36);
        long first = liveBoard.attempt().millis();
        liveBoard.playAgain();
        enterAnswer(36);

        Library library = page.reloaded().services.library();
        Summary listed = library.newest(1).get(0);
        assertThat(listed.millis()).isEqualTo(first);
        assertThat(library.recordings()
                        .find(listed.name())
                        .orElseThrow()
                        .attempt()
                        .millis())
                .isEqualTo(first);
    }

    private void playAtRandom(Random random) {
        for (int action = 0; action < 80; action++) {
            page.time.pass(random.nextInt(10) == 0 ? random.nextInt(60_000) : 300);
            if (random.nextInt(15) == 0) {
                Board seen = liveBoard.board();
                page = page.reloaded();
                liveBoard = LiveBoard.open(page.services.library(), PROVED, CHART);
                assertThat(liveBoard.board()).as("after a reload").isEqualTo(seen);
            }
            watch(() -> RandomPlay.act(liveBoard, random));
        }
        watch(() -> liveBoard.play(Event.Mark.KEEP));
        for (int cell = 35; cell >= 0; cell--) {
            Move move = Edits.enter(
                    liveBoard.board(), List.of(cell), PROVED.answer().digit(cell), true);
            watch(() -> liveBoard.play(move));
        }
    }

    private void watch(Runnable action) {
        Board before = liveBoard.board();
        int revision = liveBoard.revision();
        liveBoard.onChange(step -> {
            Board after = liveBoard.board();
            for (int cell = 0; cell < 36; cell++) {
                boolean kept = step == Event.Mark.KEEP && before.isTentative(cell);
                boolean entered =
                        step instanceof Move && !after.isSupposing() && after.digit(cell) != before.digit(cell);
                if ((kept || entered)
                        && after.digit(cell) != 0
                        && after.digit(cell) != PROVED.answer().digit(cell)) {
                    mistakes.add(List.of(afterStep.size(), cell));
                }
            }
        });
        action.run();
        if (liveBoard.revision() != revision) {
            beforeStep.add(before);
            afterStep.add(liveBoard.board());
        }
    }

    private void assertReplayReviewAndClaimAgree() {
        TestServices later = page.reloaded();
        ReplayPresenter replay = ReplayPresenter.at(later.services, Place.REPLAY.route("chart-1"))
                .orElseThrow();
        assertThat(replay.playback().steps()).isEqualTo(afterStep.size());
        for (int step = 1; step <= afterStep.size(); step++) {
            replay.seek(step);
            assertThat(replay.playback().frame().board()).isEqualTo(afterStep.get(step - 1));
            assertDrawn(replay.board(), afterStep.get(step - 1));
        }
        for (int index = 0; index < replay.moments().size(); index++) {
            Moment moment = replay.moments().get(index);
            replay.choose(index);
            if (index % 10 == 0) {
                replay.walk();
                later.engine.replyToAll();
            }
            assertThat(moment.board()).isEqualTo(beforeStep.get(moment.step()));
            assertThat(afterStep.get(moment.step()).digit(moment.cell())).isEqualTo(moment.digit());
            assertDrawn(replay.board(), moment.board());
        }
        assertThat(replay.moments())
                .filteredOn(moment -> moment.kind() == Moment.Kind.MISTAKE)
                .map(moment -> List.of(moment.step(), moment.cell()))
                .isEqualTo(mistakes);
        Claim claim = later.services.library().claims().under(replay.recording(), "Player");
        List<Integer> lastChanges = new ArrayList<>();
        for (int step = 0; step < afterStep.size(); step++) {
            List<Integer> entered = afterStep.get(step).enteredSince(beforeStep.get(step));
            lastChanges.removeAll(entered);
            lastChanges.addAll(entered);
        }
        assertThat(claim.moves())
                .flatMap(timed -> timed.move().changes())
                .allMatch(change -> change.digit() == PROVED.answer().digit(change.cell()))
                .map(Move.Change::cell)
                .isEqualTo(lastChanges);
    }

    private static void assertDrawn(BoardView view, Board board) {
        for (int cell = 0; cell < 36; cell++) {
            assertThat(view.cell(cell).digit()).isEqualTo(board.digit(cell));
            if (board.digit(cell) != 0) {
                assertThat(view.cell(cell).shownDigit()).isEqualTo(board.digit(cell));
            }
            assertThat(view.cell(cell).notes()).isEqualTo(board.visibleNotes(cell));
            assertThat(view.cell(cell).colour()).isEqualTo(board.colour(cell));
            assertThat(view.cell(cell).tones().contains(Tone.TENTATIVE)).isEqualTo(board.isTentative(cell));
        }
    }

    private void enterAnswer(int cells) {
        for (int cell = 0; cell < cells; cell++) {
            liveBoard.play(Edits.enter(
                    liveBoard.board(), List.of(cell), PROVED.answer().digit(cell), true));
        }
    }
}
