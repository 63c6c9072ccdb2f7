package brassatlas.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.TestServices;
import brassatlas.app.home.HomePresenter;
import brassatlas.app.home.MainAction;
import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.Assignment;
import brassatlas.app.play.BoardSupply;
import brassatlas.app.play.Opener;
import brassatlas.app.play.Opening;
import brassatlas.app.play.PlayPresenter;
import brassatlas.engine.DirectEngine;
import brassatlas.format.PuzzleCode;
import brassatlas.game.Edits;
import brassatlas.game.Mode;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.puzzle.Signs;
import brassatlas.store.Backup;
import brassatlas.store.Stocked;
import brassatlas.text.SavesWords;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A pupil's way through a set: two weeks of three sheets, with three puzzles each and no hints. */
class PupilTest {
    private final Classroom room = new Classroom();
    private final SetPresenter set = makeSet();
    private final Route secondWeek = set.classLinks().get(0).route();
    private TestServices page = new TestServices();

    @Test
    void theScreenNumbersPuzzlesAsThePaperDoes() {
        Sheet sheet = set.sheets().get(2);
        for (Route link : List.of(
                sheet.pupilLink().orElseThrow(), pupil(secondWeek).sheets().get(2))) {
            assertThat(pupil(Place.SET.route(link.detail() + "/all")).tasks())
                    .map(task -> List.<Object>of(task.number(), task.puzzle()))
                    .isEqualTo(sheet.exercises().stream()
                            .map(exercise -> List.of(exercise.number(), exercise.puzzle()))
                            .toList());
            assertThat(follow(link).assignment().orElseThrow().title()).isEqualTo("Puzzle 16");
        }
    }

    @Test
    void theBareCodeHasTheTeachersChoicesAfterAReloadAndAfterARestore() {
        PlayPresenter first = follow(pupil(secondWeek).sheets().get(1));
        first.liveBoard().play(Edits.fillNotes(first.liveBoard().board()));
        Route bare = Route.play(first.liveBoard().proved().puzzle());
        TestServices restored = new TestServices();
        FakeDevice other = new FakeDevice();
        Stocked.imported(other, Backup.file(page.services.library()).text());
        other.storage.values().forEach(restored.storage::set);

        for (TestServices later : List.of(page.reloaded(), restored)) {
            page = later;
            PlayPresenter again = play(bare);
            assertThat(again.assignment()).isPresent().isEqualTo(first.assignment());
            assertThat(again.allowsHints()).isFalse();
            assertThat(SavesWords.sizeAndLevel(page.services.library().newest(1).get(0)))
                    .isEqualTo("4×4");
            assertThat(home().mainAction().orElseThrow().title()).isEqualTo("Puzzle 13");
            again.goBack();
            assertThat(pupil(lastVisited()).tasks()).map(PupilSet.Task::number).containsExactly(13, 14, 15);
        }
    }

    @Test
    void theClassLinkAsksForTheSheetOnceAndTheChoiceCanBeChanged() {
        follow(set.sheets().get(1).pupilLink().orElseThrow());
        page = page.reloaded();

        Assignment again = follow(secondWeek).assignment().orElseThrow();
        assertThat(again.number()).isEqualTo(13);

        Route choice = pupil(again.overview()).sheetChoice().orElseThrow();
        assertThat(follow(pupil(choice).sheets().get(0))
                        .assignment()
                        .orElseThrow()
                        .number())
                .isEqualTo(10);
    }

    @Test
    void backFromTheOverviewFindsTheQuestionAgainAndNotTheBoard() {
        Route chosen = pupil(secondWeek).sheets().get(1);
        Route inHistory = page.host.addresses.get(0);
        PlayPresenter play = follow(chosen);
        play.liveBoard().play(Edits.fillNotes(play.liveBoard().board()));

        assertThat(pupil(play.assignment().orElseThrow().overview()).tasks())
                .map(PupilSet.Task::caption)
                .containsExactly("Puzzle 13 · begun", "Puzzle 14", "Puzzle 15");
        assertThat(pupil(inHistory).sheets()).hasSize(3);
    }

    @Test
    void nextPassesOverSolvedPuzzlesComesRoundAndEndsAtTheOverview() {
        String sheet = pupil(secondWeek).sheets().get(0).detail();
        solve(follow(Place.SET.route(sheet + "/3")));
        Assignment now = solve(follow(Place.SET.route(sheet + "/2")));
        now.goOn(page.host);
        now = solve(follow(lastVisited()));
        assertThat(now.place()).isOne();

        now.goOn(page.host);
        pupil(lastVisited());
        page.host.runTimers();
        assertThat(lastVisited()).isEqualTo(now.overview());
    }

    @Test
    void homeLeadsOnFromAFinishUntilTheSheetIsDone() {
        solve(follow(pupil(secondWeek).sheets().get(1)));
        for (int number = 14; number <= 15; number++) {
            MainAction onwards = home().mainAction().orElseThrow();
            assertThat(onwards.line()).isEqualTo("Puzzle " + (number - 1) + " is solved");
            assertThat(solve(follow(onwards.route())).number()).isEqualTo(number);
        }
        assertThat(home().mainAction()).isEmpty();
    }

    @Test
    void aChallengeBegunBeforehandDoesNotStandInForCheck() {
        PlayPresenter bare = play(Route.play(set.exercises().get(0).puzzle()));
        bare.liveBoard().chooseChallenge(true);
        bare.liveBoard().play(Edits.fillNotes(bare.liveBoard().board()));
        bare.leave();

        assertThat(follow(pupil(secondWeek).sheets().get(0))
                        .liveBoard()
                        .attempt()
                        .mode())
                .isEqualTo(Mode.CARRIED_ON);
    }

    @Test
    void aChartInASetCountsAsFinishedAndIsThenTheAtlassOwnAgain() {
        Puzzle chart = new PupilTest().play(Route.chart(1)).liveBoard().proved().puzzle();
        Route link = new PupilLink(false, Signs.USUAL, 0, new SetContents.Listed(List.of(chart, SamplePuzzles.CAGES)))
                .route();
        solve(follow(link));

        assertThat(follow(link).assignment().orElseThrow().place()).isEqualTo(2);
        assertThat(play(Route.chart(1)).assignment()).isEmpty();
    }

    @Test
    void aBoardsAddressWithoutTheNumberOnPaperStillOpens() {
        Route older = Place.PLAY.route(PuzzleCode.write(SamplePuzzles.CAGES) + "/2.3.0.1.2/" + secondWeek.detail());

        assertThat(play(older).assignment())
                .contains(new Assignment(2, 3, false, new Signs('·', ':'), 0, secondWeek.detail()));
    }

    @Test
    void aLinkOfVersion2OpensTheSamePuzzlesUnderTheSameNumbersForGood() {
        assertThat(pupil(Place.SET.route("290000104000000033mvwx6y00wak.3/all")).tasks())
                .map(task -> task.number() + " " + PuzzleCode.write(task.puzzle()))
                .containsExactly("16 1c4AcxB1GxKE92gWFL", "17 1c4F2syil0Xoqk0ZPW", "18 1c4MH4y1V4ofJkBMv");
    }

    private SetPresenter makeSet() {
        Classroom.count(room.maker).type("3");
        room.maker.form().groups().get(0).sheets().type("3");
        room.maker.form().weeks().type("2");
        room.maker.restyle(
                room.maker.style().with(PageStyle.Option.HINTS, false).with(PageStyle.Option.QR_CODES, true));
        SetPresenter made = room.open(room.make());
        made.chooseWeek(2);
        return made;
    }

    private HomePresenter home() {
        return new HomePresenter(page.services, new BoardSupply(page.services, new DirectEngine()));
    }

    private PupilSet pupil(Route link) {
        PupilSet opened = new PupilSet(page.services, room.memo, link.detail());
        page.engine.replyToAll();
        return opened;
    }

    /** The board that a pupil link leads to. */
    private PlayPresenter follow(Route link) {
        pupil(link);
        return play(lastVisited());
    }

    private PlayPresenter play(Route board) {
        Opener opener = new Opener(page.services, new BoardSupply(page.services, new DirectEngine()), board);
        opener.start();
        page.engine.replyToAll();
        return ((Opening.Open) opener.opening()).play();
    }

    private static Assignment solve(PlayPresenter play) {
        LiveBoard live = play.liveBoard();
        Grid answer = live.proved().answer();
        for (int cell = 0; cell < answer.cellCount(); cell++) {
            live.play(Edits.enter(live.board(), List.of(cell), answer.digit(cell), true));
        }
        assertThat(live.state()).isEqualTo(LiveBoard.State.SOLVED);
        return play.assignment().orElseThrow();
    }

    private Route lastVisited() {
        return page.host.visited.get(page.host.visited.size() - 1);
    }
}
