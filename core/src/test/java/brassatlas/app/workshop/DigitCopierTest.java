package brassatlas.app.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Route;
import brassatlas.app.TestServices;
import brassatlas.app.learn.TeachingPuzzles;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.BoardSupply;
import brassatlas.app.play.Opener;
import brassatlas.app.play.Opening;
import brassatlas.app.play.RaceForm;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.game.Event;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.input.Command;
import brassatlas.input.InputState;
import brassatlas.input.Key;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Solver;
import brassatlas.store.Chart;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DigitCopierTest {
    private static final Puzzle PUZZLE = TeachingPuzzles.CALCUDOKU;
    private static final Verdict.Proved PROVED = (Verdict.Proved) new Solver().examine(PUZZLE);

    private final TestServices page = new TestServices();
    private final DigitCopier copier = new DigitCopier(page.services, PUZZLE);

    @Test
    void theCursorMovesOnPastGivensAndErasingStepsBack() {
        DigitCopier mathrax =
                new DigitCopier(page.services, new Puzzle(Grid.parse(4, "1030000000000000"), List.of(), List.of()));

        type(mathrax, "2405");
        assertThat(mathrax.digits().toString()).isEqualTo("1234000000000000");
        assertThat(mathrax.input().cursor()).isEqualTo(5);

        for (int presses = 0; presses < 2; presses++) {
            mathrax.run(new Command.Digit(InputState.ERASER, Command.Source.PAD));
        }
        assertThat(mathrax.digits().toString()).isEqualTo("1230000000000000");
        assertThat(mathrax.input().cursor()).isEqualTo(3);
    }

    @Test
    void aReloadKeepsTheDigitsAndGoesOnAfterTheLast() {
        type(copier, "102");

        DigitCopier reloaded = new DigitCopier(page.reloadedInPlace().services, PUZZLE);

        assertThat(reloaded.digits()).isEqualTo(copier.digits());
        assertThat(reloaded.input().cursor()).isEqualTo(3);
    }

    @Test
    void theBoardStartsWithTheDigitsAsOneMoveAtZeroAndEarnsNoBestTimeOrRace() {
        type(copier, PROVED.answer().toString().substring(0, 3));
        page.time.pass(90_000);

        LiveBoard live = play(copier);

        assertThat(live.board().digits()).isEqualTo(copier.digits());
        assertThat(live.attempt().millis()).isZero();
        live.play(Event.Mark.UNDO);
        assertThat(live.board()).isEqualTo(Board.empty(PUZZLE));
        solve(live);
        assertThat(live.standingFinish().orElseThrow().assisted()).isTrue();
        assertThat(RaceForm.of(page.services, live.recording().orElseThrow())).isEmpty();
    }

    @Test
    void goingBackToTheLastCorrectBoardKeepsEveryRightDigit() {
        Grid answer = PROVED.answer();
        type(copier, "" + answer.digit(3) + answer.digit(1) + answer.digit(2));
        LiveBoard live = play(copier);
        assertThat(live.board().digits()).isEqualTo(copier.digits());

        live.backToCorrect();

        assertThat(live.board().digits()).isEqualTo(copier.digits().with(0, 0));
    }

    @Test
    void withNoDigitsItIsABoardLikeAnyOther() {
        assertThat(play(copier).attempt().assisted()).isFalse();
    }

    @Test
    void digitsJoinABoardThatIsBegunAndReopenOneThatIsFinished() {
        LiveBoard begun = LiveBoard.open(page.services.library(), PROVED, Origin.PLAIN);
        begun.play(Edits.enter(begun.board(), List.of(5), 4, false));
        begun.pause();
        begun.leave();
        type(copier, "1");

        LiveBoard joined = play(copier);
        assertThat(joined.board().digits()).isEqualTo(copier.digits().with(5, 4));

        solve(joined);
        joined.leave();
        assertThat(play(copier).board().digits()).isEqualTo(copier.digits());
    }

    @Test
    void digitsThatJoinASuppositionAreDroppedWithItAndUndoBringsThemBack() {
        LiveBoard begun = LiveBoard.open(page.services.library(), PROVED, Origin.PLAIN);
        begun.play(Event.Mark.SUPPOSE);
        begun.play(Edits.enter(begun.board(), List.of(5), 4, false));
        begun.leave();
        type(copier, "1");

        LiveBoard joined = play(copier);
        joined.play(Event.Mark.DROP);
        assertThat(joined.board()).isEqualTo(Board.empty(PUZZLE));
        joined.play(Event.Mark.UNDO);

        assertThat(joined.board().digits()).isEqualTo(copier.digits().with(5, 4));
    }

    @Test
    void aChartThatIsCopiedCanEarnNoClaim() {
        List<Chart> charts = new ArrayList<>();
        page.services.catalog().atlas(atlas -> charts.addAll(atlas.charts()), () -> {});
        DigitCopier chart = new DigitCopier(page.services, charts.get(0).puzzle());
        type(chart, "1");

        LiveBoard live = play(chart);

        assertThat(live.board().digits()).isEqualTo(chart.digits());
        assertThat(live.standing()).isEqualTo(Standing.ASSISTED);
    }

    private static void type(DigitCopier into, String keys) {
        keys.chars().forEach(key -> into.press(new Key(Character.toString(key), "", false, false, false, false), true));
    }

    private static void solve(LiveBoard live) {
        for (int cell = 0; cell < PUZZLE.cellCount(); cell++) {
            if (live.board().digit(cell) != PROVED.answer().digit(cell)) {
                live.play(
                        Edits.enter(live.board(), List.of(cell), PROVED.answer().digit(cell), false));
            }
        }
    }

    private LiveBoard play(DigitCopier from) {
        from.play();
        Route route = page.host.visited.get(page.host.visited.size() - 1);
        Opener opener = new Opener(page.services, new BoardSupply(page.services, page.engine), route);
        opener.start();
        page.engine.replyToAll();
        return ((Opening.Open) opener.opening()).play().liveBoard();
    }
}
