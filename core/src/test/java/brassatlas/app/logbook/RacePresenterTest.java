package brassatlas.app.logbook;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.TestServices;
import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.Assignment;
import brassatlas.app.play.BoardSupply;
import brassatlas.app.play.Opener;
import brassatlas.app.play.Opening;
import brassatlas.app.play.PlayPresenter;
import brassatlas.app.play.Race;
import brassatlas.app.play.RaceForm;
import brassatlas.engine.DealRequest;
import brassatlas.engine.Responder;
import brassatlas.game.Board;
import brassatlas.game.BoardId;
import brassatlas.game.DailySeries;
import brassatlas.game.Event;
import brassatlas.game.FakeTime;
import brassatlas.game.KnownTime;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.game.RaceTime;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Recipe;
import brassatlas.store.ClaimVerifier;
import brassatlas.store.Races;
import brassatlas.text.RaceWords;
import brassatlas.text.RecordWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each {@link TestServices} is one player's device. */
class RacePresenterTest {
    private static final String KEEN = "#/play/4:a_7a__a_aaba,d2s2m8m3d2a6a4s1";
    private static final Route PLAIN = Route.play(FakeDevice.SMALL.puzzle());
    private static final BoardId BOARD = BoardId.of(Origin.PLAIN, FakeDevice.SMALL.puzzle());

    private final TestServices ada = new TestServices();
    private final TestServices bo = new TestServices();

    @ParameterizedTest
    @ValueSource(strings = {"#/mathrax/41", "#/daily/calcudoku/2026-03-02", KEEN})
    void aLinkOpensItsOwnBoardEmptyAndNamesTheTimeToBeat(String address) {
        PlayPresenter first = solve(ada, play(ada, Route.parse(address)), 3);
        LiveBoard theirs = first.liveBoard();

        new RacePresenter(bo.services, link(first, "Ada"));
        PlayPresenter second = play(bo, bo.host.visited.get(0));

        assertThat(second.liveBoard().origin()).isEqualTo(theirs.origin());
        assertThat(second.liveBoard().board())
                .isEqualTo(Board.empty(theirs.proved().puzzle()));
        assertThat(second.mayBeRaced()).isTrue();
        assertThat(second.raceLine().rival().orElseThrow())
                .extracting(RaceTime::name, time -> (long) time.millis())
                .containsExactly("Ada", theirs.attempt().millis());
    }

    @Test
    void theFriendsLineFollowsThePlayersOwnClockAndCanBeHiddenForGood() {
        new RacePresenter(bo.services, sent(ada, "Ada", 10));
        PlayPresenter play = small(bo);
        List<Integer> shown = new ArrayList<>();
        play.raceLine().showProgressBy(shown::add);

        bo.time.pass(25_000);
        bo.host.runTimers();
        play.liveBoard().pause();
        bo.time.pass(25_000);
        bo.host.runTimers();
        play.raceLine().toggle();
        bo.host.runTimers();

        assertThat(shown).as("two and a half of eight cells").containsExactly(0, 312, 312);
        assertThat(small(bo.reloaded()).raceLine().isShown()).isFalse();
        assertThat(small(ada).mayBeRaced()).as("sending a time starts no race").isFalse();
    }

    @Test
    void aTimeIsSentBackInOneStepAndTheFirstPlayerSeesTheComparisonAtOnce() {
        new RacePresenter(bo.services, sent(ada, "Ada", 10));
        Race race = solve(bo, small(bo), 7).finish().race();
        assertThat(race.awaitsAnswer()).isTrue();
        assertThat(outcome(race)).isEqualTo("You beat Ada by 0:24");
        race.form().orElseThrow().type("Bo");
        race.form().orElseThrow().send();

        Race back = table(new RacePresenter(ada.services, bo.host.shared.get(0)));

        assertThat(outcome(back)).isEqualTo("Bo beat you by 0:24");
        assertThat(back.awaitsAnswer()).isFalse();
        assertThat(ada.host.visited).isEmpty();
        assertThat(ada.host.addresses).containsExactly(Route.times(BOARD));
        assertThat(RaceWords.plot(back.own().orElseThrow(), back.rival().orElseThrow())
                        .get(1))
                .isEqualTo("Half of the cells: you after 40 seconds, " + RaceWords.NAME + " after 28 seconds.");
    }

    @Test
    void aBoardThatIsHalfDoneCarriesOnAsItStands() {
        LiveBoard begun = small(bo).liveBoard();
        bo.time.pass(5000);
        begun.play(FakeDevice.entry(0, 1));
        begun.play(Event.Mark.SUPPOSE);
        begun.play(FakeDevice.entry(1, 3));
        begun.leave();

        new RacePresenter(bo.services, sent(ada, "Ada", 10));
        PlayPresenter play = small(bo);

        assertThat(bo.host.visited).containsExactly(PLAIN);
        assertThat(bo.host.toasts).containsExactly(RaceWords.BEGUN);
        assertThat(play.liveBoard().board()).isEqualTo(begun.board());
        assertThat(play.liveBoard().attempt().millis()).isEqualTo(5000);
        assertThat(play.raceLine().rival()).isPresent();
    }

    @Test
    void aLinkOpenedTwiceOrUnderANewNameOrByItsSenderAddsNoRow() {
        PlayPresenter finished = solve(ada, small(ada), 10);
        Route link = link(finished, "Ad");
        new RacePresenter(bo.services, link);
        Map<String, String> stored = new HashMap<>(bo.storage.values());
        bo.time.pass(60_000);
        new RacePresenter(bo.services, link);
        assertThat(bo.storage.values()).isEqualTo(stored);

        new RacePresenter(bo.services, link(finished, "Ada"));

        assertThat(rows(Race.on(bo.services, BOARD))).containsExactly("Ada 1:20");
        assertThat(rows(table(new RacePresenter(ada.services, link)))).containsExactly("You 1:20");
        assertThat(new Races(ada.services.library()).todays()).isEmpty();
    }

    @Test
    void helpIsNamedAndATimeWithItStandsBelowThoseWithout() {
        receiveAt(bo, "Hinted", 1, board -> {
            board.noteHint();
            board.noteHint();
        });
        receiveAt(bo, "Checked", 2, LiveBoard::noteAssistance);
        receiveAt(bo, "Gave up", 4, board -> {
            board.chooseChallenge(true);
            board.play(FakeDevice.notes(0, Digits.of(1)));
            board.leaveChallenge();
        });
        receiveAt(bo, "Daring", 6, board -> board.chooseChallenge(true));
        TestServices twice = new TestServices();
        PlayPresenter again = solve(twice, small(twice), 9);
        again.playAgain();
        new RacePresenter(bo.services, link(solve(twice, again, 3), "Twice"));

        Race race = solve(bo, small(bo), 5).finish().race();

        assertThat(rows(race))
                .containsExactly(
                        "You 0:40",
                        "Daring 0:48 as a challenge",
                        "Hinted 0:08 2 hints",
                        "Checked 0:16 Check or other help",
                        "Twice 0:24 not a first try",
                        "Gave up 0:32 Check or other help");
        assertThat(outcome(race)).isEqualTo("Twice was 0:16 faster than you");
        race.choose(race.table().get(1).time());
        assertThat(outcome(race)).isEqualTo("You beat Daring by 0:08");
    }

    @Test
    void aChallengeThatEndsAtKeepRacesWithTheTimeOfKeep() {
        PlayPresenter play = small(ada);
        play.liveBoard().chooseChallenge(true);
        play.liveBoard().play(Event.Mark.SUPPOSE);
        solve(ada, play, 1);
        ada.time.pass(5000);
        play.liveBoard().play(Event.Mark.KEEP);

        new RacePresenter(bo.services, link(play, "Ada"));

        assertThat(rows(Race.on(bo.services, BOARD))).containsExactly("Ada 0:13 as a challenge");
    }

    @Test
    void aFinishWhoseReplayHasGoneCanStillBeRaced() {
        solve(ada, small(ada), 10).liveBoard().leave();
        ada.time.pass(60_000);
        ada.services.library().tidy();
        ada.storage.keys("replay:").forEach(ada.storage::remove);
        PlayPresenter reopened = small(ada.reloaded());
        assertThat(reopened.liveBoard().recording()).isEmpty();

        new RacePresenter(bo.services, link(reopened, "Ada"));

        assertThat(small(bo).raceLine().rival().orElseThrow().progressAt(40_000))
                .isEqualTo(RaceTime.WHOLE / 2);
        Race race = solve(bo, small(bo), 5).finish().race();
        assertThat(RaceWords.plot(race.own().orElseThrow(), race.rival().orElseThrow()))
                .singleElement()
                .asString()
                .startsWith("All the cells");
    }

    @Test
    void restartAndUndoKeepTheClockAndTheLinkHoldsOnlyWhatStayed() {
        PlayPresenter play = small(ada);
        for (Event step :
                List.of(FakeDevice.entry(0, 1), Event.Mark.RESTART, FakeDevice.entry(1, 4), Event.Mark.UNDO)) {
            ada.time.pass(5000);
            play.liveBoard().play(step);
        }

        new RacePresenter(bo.services, link(solve(ada, play, 1), "Ada"));

        assertThat(small(bo).raceLine().rival().orElseThrow().settled())
                .containsExactly(21_000, 22_000, 23_000, 24_000, 25_000, 26_000, 27_000, 28_000);
    }

    @Test
    void digitsCopiedFromPaperMakeNoRaceUntilTheBoardIsPlayedAgain() {
        small(bo).liveBoard().play(FakeDevice.notes(0, Digits.of(1)));
        small(bo)
                .liveBoard()
                .copyIn(FakeDevice.entry(0, FakeDevice.SMALL.answer().digit(0)));
        TestServices later = bo.reloaded();
        PlayPresenter copied = solve(later, small(later), 1);
        assertThat(copied.finish().race().form()).isEmpty();

        Race race = table(new RacePresenter(later.services, sent(ada, "Ada", 10)));
        assertThat(rows(race)).containsExactly("Ada 1:20");

        copied.playAgain();
        assertThat(rows(solve(later, copied, 2).finish().race())).contains("You 0:16 not a first try");
    }

    @Test
    void aBoardWithDigitsFromPaperShowsNoTimeToBeatUntilItIsPlayedAgain() {
        new RacePresenter(bo.services, sent(ada, "Ada", 10));
        PlayPresenter play = small(bo);
        assertThat(play.mayBeRaced()).isTrue();

        play.liveBoard().copyIn(FakeDevice.entry(0, FakeDevice.SMALL.answer().digit(0)));
        assertThat(play.mayBeRaced()).isFalse();

        solve(bo, play, 1).playAgain();
        assertThat(play.mayBeRaced()).isTrue();
    }

    @Test
    void aWrappedLinkIsFoundByPasteAndAtTheEndOfAnAddress() {
        Route link = sent(ada, "Ada", 10);
        String url = "https://example.org/atlas/" + link.href();
        for (int width = 20; width < 80; width++) {
            for (String gap : List.of("\n", "\r\n> ", " ", "=\r\n", "\u200b")) {
                String message = "Beat #1:\n" + url.replaceAll(".{" + width + "}", "$0" + gap) + "_thanks.\nBye";
                TestServices app = new TestServices();
                new OpenPresenter(app.services).open(message);
                assertThat(app.host.visited).containsExactly(link);
                assertThat(FakeDevice.verify(message)).isInstanceOf(ClaimVerifier.Verified.class);
            }
        }
        new RacePresenter(bo.services, Route.parse(link.href() + ").See"));
        assertThat(bo.host.visited).containsExactly(PLAIN);
    }

    @Test
    void everyLinkThatIsCutShortOrHasOneCharacterChangedIsRefused() {
        String payload = sent(ada, "Ada", 10).detail();
        for (int at = 1; at < payload.length(); at++) {
            String cut = payload.substring(0, at);
            String altered = cut + (payload.charAt(at) == 'A' ? 'B' : 'A') + payload.substring(at + 1);
            for (String damaged : List.of(cut, altered)) {
                assertThat(new RacePresenter(bo.services, Place.RACE.route(damaged)).view())
                        .isEqualTo(new RacePresenter.Refused(ClaimVerifier.Refusal.DAMAGED));
            }
        }
        assertThat(bo.storage.values()).isEmpty();
    }

    @Test
    void aDailyFromAFriendInTheEastOpensADayEarly() {
        ada.time.pass(FakeTime.DAY);
        Route tomorrows = Route.daily(DailySeries.of(Game.CALCUDOKU), ada.time.today());

        new RacePresenter(bo.services, link(solve(ada, play(ada, tomorrows), 1), "Ada"));

        assertThat(bo.host.visited).containsExactly(tomorrows);
        assertThat(play(bo, tomorrows).raceLine().rival()).isPresent();
    }

    @Test
    void aPupilsLinkHoldsNoSetAndARaceTakesNoBoardOutOfOne() {
        Route homework = Assignment.parse("1.4.0.0.0.0/set")
                .orElseThrow()
                .route(play(new TestServices(), Route.parse(KEEN))
                        .liveBoard()
                        .proved()
                        .puzzle());
        Route link = link(solve(ada, play(ada, homework), 2), "Ada");
        LiveBoard begun = play(bo, homework).liveBoard();
        begun.play(Event.Mark.SUPPOSE);
        begun.leave();
        TestServices outsider = new TestServices();

        new RacePresenter(bo.services, link);
        new RacePresenter(outsider.services, link);

        assertThat(play(bo, bo.host.visited.get(0)).allowsHints()).isFalse();
        assertThat(play(outsider, outsider.host.visited.get(0)).assignment()).isEmpty();
    }

    @Test
    void onlyAnUnaidedFirstTryOfAChartSetsItsFastestKnownTime() {
        PlayPresenter first = solve(ada, play(ada, Route.chart(1)), 3);
        Route record = link(first, "Ada");
        first.playAgain();
        Route practice = link(solve(ada, first, 1), "Ada");

        new RacePresenter(bo.services, practice);
        assertThat(bo.services.library().knownTimes().fastest(1)).isEmpty();
        RacePresenter claim = new RacePresenter(bo.services, Place.CLAIM.route(record.detail()));

        assertThat(bo.services.library().knownTimes().fastest(1).map(KnownTime::name))
                .contains("Ada");
        assertThat(table(claim).table()).hasSize(2);
        claim.clear();
        assertThat(table(claim).table()).isEmpty();
        assertThat(bo.services.library().knownTimes().fastest(1)).isPresent();
    }

    @Test
    void aDamagedLinkOrOneWhoseDailyCannotBeFetchedChangesNothing() {
        Route link = link(solve(ada, play(ada, Route.parse("#/daily/calcudoku/2026-03-02")), 3), "Ada");
        assertThat(new RacePresenter(bo.services, Place.RACE.route(link.detail().substring(0, 50))).view())
                .isEqualTo(new RacePresenter.Refused(ClaimVerifier.Refusal.DAMAGED));
        bo.offline = true;
        RacePresenter races = new RacePresenter(bo.services, link);
        assertThat(races.view()).isEqualTo(RacePresenter.Pending.NOT_LOADED);
        assertThat(bo.storage.values()).isEmpty();

        bo.offline = false;
        races.load();

        assertThat(bo.host.visited).hasSize(1);
    }

    /** Notes before each entry, a slip in every fifth cell, a dropped supposition, and pauses of up to a minute. */
    @Test
    void theLinkOfAnOrdinarySixBySixIsUnderFourHundredCharacters() {
        Random random = new Random(1);
        for (int deal = 0; deal < 12; deal++) {
            TestServices page = new TestServices();
            Game game = List.of(Game.CALCUDOKU, Game.MATHRAX, Game.SEALED).get(deal % 3);
            DealRequest request = new DealRequest(Recipe.of(game, 6, Level.MEDIUM), deal);
            Verdict.Proved proved =
                    ((Deal.Dealt) request.decodeReply(new Responder().reply(request.encode()))).proved();
            PlayPresenter play = presenter(page, proved);
            for (int cell = 0; cell < 36; cell++) {
                int digit = proved.answer().digit(cell);
                Move slip = FakeDevice.entry(cell, digit % 6 + 1);
                List<Event> steps = new ArrayList<>(List.of(FakeDevice.notes(cell, Digits.upTo(3))));
                if (cell % 5 == 1) {
                    steps.addAll(
                            cell == 6
                                    ? List.of(Event.Mark.SUPPOSE, slip, Event.Mark.DROP)
                                    : List.of(slip, Event.Mark.UNDO));
                }
                steps.add(FakeDevice.entry(cell, digit));
                for (Event step : proved.puzzle().isGiven(cell) ? List.<Event>of() : steps) {
                    page.time.pass(500 + random.nextInt(random.nextInt(6) == 0 ? 60_000 : 6000));
                    play.liveBoard().play(step);
                }
            }
            for (String name : List.of("Alexandra Konstantinidou", "한".repeat(24))) {
                String link = "https://someone.github.io/brass-atlas/"
                        + link(play, name).href();
                assertThat(link).hasSizeLessThan(400);
                assertThat(FakeDevice.verify(link)).isInstanceOf(ClaimVerifier.Verified.class);
            }
        }
    }

    @Test
    void theLargestBoardCanBeRaced() {
        PlayPresenter play = solve(ada, presenter(ada, FakeDevice.rowsToFill(12, 12)), 20);
        new RacePresenter(bo.services, link(play, "Ada"));
        assertThat(rows(Race.on(bo.services, play.finish().race().board()))).containsExactly("Ada 48:00");
    }

    @Test
    void aBoardThatWasFinishedFromPaperCanBePlayedAgainToAnswerARace() {
        PlayPresenter copied = play(bo, Route.parse(KEEN));
        Verdict.Proved proved = copied.liveBoard().proved();
        BoardId board = BoardId.of(Origin.PLAIN, proved.puzzle());
        copied.liveBoard().copyIn(FakeDevice.entry(0, proved.answer().digit(0)));
        solve(bo, copied, 1).liveBoard().leave();
        RacePresenter races = new RacePresenter(bo.services, link(solve(ada, presenter(ada, proved), 3), "Ada"));
        assertThat(rows(table(races))).containsExactly("Ada 0:48");
        assertThat(races.playLabel(board)).isEqualTo("Play again");

        races.play(board);
        solve(bo, play(bo, bo.host.visited.get(0)), 2).liveBoard().leave();

        assertThat(rows(Race.on(bo.services, board))).containsExactly("Ada 0:48", "You 0:32 not a first try");
    }

    private static void receiveAt(TestServices receiver, String name, int seconds, Consumer<LiveBoard> help) {
        TestServices friend = new TestServices();
        PlayPresenter play = small(friend);
        help.accept(play.liveBoard());
        new RacePresenter(receiver.services, link(solve(friend, play, seconds), name));
    }

    private static Route sent(TestServices page, String name, int seconds) {
        return link(solve(page, small(page), seconds), name);
    }

    private static PlayPresenter small(TestServices page) {
        return presenter(page, FakeDevice.SMALL);
    }

    private static PlayPresenter presenter(TestServices page, Verdict.Proved proved) {
        LiveBoard liveBoard = LiveBoard.open(page.services.library(), proved, Origin.PLAIN);
        return new PlayPresenter(page.services, liveBoard, new BoardSupply(page.services, page.engine));
    }

    private static PlayPresenter play(TestServices page, Route route) {
        Opener opener = new Opener(page.services, new BoardSupply(page.services, page.engine), route);
        opener.start();
        page.engine.replyToAll();
        return ((Opening.Open) opener.opening()).play();
    }

    /** Takes so many seconds for each cell. */
    private static PlayPresenter solve(TestServices page, PlayPresenter play, int seconds) {
        LiveBoard liveBoard = play.liveBoard();
        Grid answer = liveBoard.proved().answer();
        for (int cell = 0; cell < answer.cellCount(); cell++) {
            if (liveBoard.board().digit(cell) == 0) {
                page.time.pass(seconds * 1000L);
                liveBoard.play(FakeDevice.entry(cell, answer.digit(cell)));
            }
        }
        return play;
    }

    private static Route link(PlayPresenter finished, String name) {
        RaceForm form = finished.finish().race().form().orElseThrow();
        form.make();
        form.type(name);
        return form.link();
    }

    private static Race table(RacePresenter races) {
        return ((RacePresenter.Table) races.view()).race();
    }

    private static List<String> rows(Race race) {
        return race.table().stream()
                .map(entry -> ((entry.own() ? "You" : entry.time().name()) + " "
                                + RecordWords.time(entry.time().millis()) + " "
                                + RaceWords.aids(entry.time().aids()))
                        .trim())
                .toList();
    }

    private static String outcome(Race race) {
        RaceTime rival = race.rival().orElseThrow();
        return RaceWords.outcome(race.own().orElseThrow(), rival).replace("" + RaceWords.NAME, rival.name());
    }
}
