package brassatlas.app.learn;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Course;
import brassatlas.app.Stop;
import brassatlas.app.TestServices;
import brassatlas.input.Command;
import brassatlas.proof.Hint;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DrillsTest {
    private static final Stop STOP = Stop.of(Game.CALCUDOKU, Technique.ORIGINAL_COMBINATIONS);

    private final TestServices page = new TestServices();
    private final Drills drills = new Drills(page.services, STOP);

    @BeforeEach
    void fetchADrill() {
        drills.next();
        page.engine.replyToAll();
    }

    @Test
    void threeDrillsSolvedAtTheFirstTryAreLearntForGood() {
        for (int drill = 0; drill < Course.DRILLS_TO_LEARN; drill++) {
            assertThat(drills.stage()).isEqualTo(Drills.Stage.ASKING);
            crossOut(false);
            assertThat(drills.stage()).isEqualTo(Drills.Stage.SOLVED);
            assertThat(drills.isJustLearnt()).isEqualTo(drill == Course.DRILLS_TO_LEARN - 1);
            drills.next();
        }
        Course reloaded = new Course(page.reloaded().services.library());
        assertThat(Stop.path(STOP.game())).filteredOn(reloaded::isLearnt).containsExactly(STOP);
        assertThat(reloaded.solved(Stop.of(Game.MATHRAX, Technique.ORIGINAL_COMBINATIONS)))
                .isZero();
    }

    @Test
    void aMissIsExplainedAndTheDrillNoLongerCounts() {
        crossOut(true);
        assertThat(drills.stage()).isEqualTo(Drills.Stage.MISSED);
        assertThat(drills.steps().orElseThrow().step().sentence()).contains("can still be met by", "has to stay");
        crossOut(false);
        assertThat(drills.stage()).isEqualTo(Drills.Stage.SOLVED);
        assertThat(drills.solved()).isZero();
    }

    @Test
    void hintPointsAndThenShowsASolutionThatEarnsNothing() {
        drills.hint();
        assertThat(drills.stage()).isEqualTo(Drills.Stage.POINTING);
        drills.hint();
        crossOut(false);
        assertThat(drills.stage()).isEqualTo(Drills.Stage.SHOWN);
        assertThat(drills.solved()).isZero();
    }

    @Test
    void rewordingAsksForTheSameDrillAndMissAgainAndCountsNothing() {
        crossOut(true);
        Hint.Explanation before = drills.steps().orElseThrow().step();
        Puzzle puzzle = drills.board().orElseThrow().puzzle();

        drills.reword();
        page.engine.replyToAll();

        assertThat(drills.stage()).isEqualTo(Drills.Stage.MISSED);
        assertThat(drills.board().orElseThrow().puzzle()).isEqualTo(puzzle);
        assertThat(drills.steps().orElseThrow().step()).isNotSameAs(before).isEqualTo(before);
        assertThat(drills.solved()).isZero();
    }

    @Test
    void eachVisitGoesOnWithABoardThatThePlayerHasNotMet() {
        List<Puzzle> met = new ArrayList<>();
        for (int visit = 0; visit < 20; visit++) {
            Drills later = new Drills(page.services, STOP);
            for (int drill = 0; drill < 2; drill++) {
                later.next();
                page.engine.replyToAll();
                met.add(later.board().orElseThrow().puzzle());
            }
            // The last drill of a visit is left by a look at its hint, or by Skip.
            if (visit % 2 == 0) {
                later.hint();
            } else {
                later.next();
            }
            later.leave();
        }
        assertThat(met).doesNotHaveDuplicates();
    }

    @Test
    void aDigitThatIsNoCandidateIsNoMove() {
        drills.play(9);
        assertThat(page.engine.pendingCount()).isZero();
        assertThat(drills.notice()).startsWith("9 is not a candidate here.");
    }

    @Test
    void aJudgementNeverReachesTheNextDrill() {
        drills.play(Digits.lowest(drills.board().orElseThrow().notes(drills.cursor())));
        drills.next();
        page.engine.replyToAll();
        assertThat(drills.stage()).isEqualTo(Drills.Stage.ASKING);
    }

    @Test
    void aFailedEngineCanBeTriedAgain() {
        drills.next();
        page.engine.failNext();
        assertThat(drills.stage()).isEqualTo(Drills.Stage.FAILED);
        drills.next();
        page.engine.replyToAll();
        assertThat(drills.stage()).isEqualTo(Drills.Stage.ASKING);
    }

    /** Crosses out the true digit of the cell that the solution narrows, or else a digit that the solution removes. */
    private void crossOut(boolean trueDigit) {
        DrillBoard board = drills.board().orElseThrow();
        List<Hint.Explanation> solution = board.drill().solution();
        Hint.Mark mark = solution.get(solution.size() - 1).marks().stream()
                .filter(drawn -> drawn.removed() != Digits.NONE)
                .findFirst()
                .orElseThrow();
        drills.focus(mark.cell());
        int digit = trueDigit
                ? new Solver().answers(board.puzzle()).first().digit(mark.cell())
                : Digits.lowest(mark.removed());
        drills.run(new Command.Digit(digit, Command.Source.PAD));
        page.engine.replyToAll();
    }
}
