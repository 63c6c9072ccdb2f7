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
import brassatlas.format.Fuzzer;
import brassatlas.game.BoardId;
import brassatlas.game.DailySeries;
import brassatlas.game.Edits;
import brassatlas.game.Event;
import brassatlas.game.FakeTime;
import brassatlas.game.Mode;
import brassatlas.game.Origin;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.puzzle.Signs;
import brassatlas.store.Finishes;
import brassatlas.store.ImportedFile;
import brassatlas.store.Progress;
import brassatlas.store.SaveStatus;
import brassatlas.store.Stocked;
import brassatlas.text.HandoverWords;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ContinueElsewhereTest {
    private static final Route BOARD = Route.play(SamplePuzzles.CAGES);

    private final TestServices phone = new TestServices();
    private final TestServices laptop = new TestServices();

    @Test
    void aChallengeArrivesWithItsMistakeSuppositionNotesRedoAndClock() {
        PlayPresenter play = play(phone, BOARD);
        LiveBoard sent = play.liveBoard();
        sent.chooseChallenge(true);
        sent.play(FakeDevice.entry(0, 4));
        sent.play(Edits.fillNotes(sent.board()));
        sent.play(Event.Mark.SUPPOSE);
        enter(phone, sent, 3);
        sent.play(Event.Mark.UNDO);

        follow(laptop, link(play));
        assertThat(laptop.host.addresses).containsExactly(Place.OPEN.route());
        LiveBoard got = arrived(laptop).liveBoard();
        assertThat(got.board()).isEqualTo(sent.board());
        assertThat(got.board().isSupposing() && got.canRedo() && got.canUndo()).isTrue();
        assertThat(got.state()).isEqualTo(LiveBoard.State.PLAYING);
        assertThat(List.of(
                        got.attempt().mode(),
                        got.attempt().mistakes(),
                        got.attempt().millis()))
                .isEqualTo(List.of(Mode.CHALLENGE, 1, 3_000L));
    }

    @Test
    void aFinishKeepsItsDateHoweverLateItIsMovedOntoACopyThatWasOpenedSince() {
        PlayPresenter begun = play(phone, BOARD);
        enter(phone, begun.liveBoard(), 2);
        follow(laptop, link(begun));
        begun.leave();
        PlayPresenter finished = arrived(laptop);
        enter(laptop, finished.liveBoard(), 99);
        finished.leave();
        long solvedAt = laptop.time.wallMillis();

        phone.time.pass(72 * FakeTime.HOUR);
        laptop.time.pass(72 * FakeTime.HOUR);
        play(phone, BOARD).leave();
        follow(phone, link(play(laptop, BOARD)));

        for (TestServices device : List.of(phone, laptop)) {
            assertThat(new Finishes(device.services.library()).latest())
                    .extracting(Finishes.Entry::wallMillis)
                    .containsExactly(solvedAt);
        }
    }

    @Test
    void aDeviceLeftShowingItsCodeChargesNoTimeWhenTheBoardComesBack() {
        PlayPresenter play = play(phone, BOARD);
        enter(phone, play.liveBoard(), 2);
        follow(laptop, link(play));
        phone.time.pass(FakeTime.HOUR);
        play.handover().close();
        assertThat(play.liveBoard().state()).isEqualTo(LiveBoard.State.PLAYING);
        play.leave();

        PlayPresenter there = arrived(laptop);
        enter(laptop, there.liveBoard(), 3);
        follow(phone, link(there));
        LiveBoard back = arrived(phone).liveBoard();
        assertThat(back.board()).isEqualTo(there.liveBoard().board());
        assertThat(back.attempt().millis()).isEqualTo(5_000);
    }

    @Test
    void aLinkOpenedAgainChangesNothingEvenAfterMoreMoves() {
        PlayPresenter play = play(phone, BOARD);
        enter(phone, play.liveBoard(), 2);
        Route link = link(play);
        follow(laptop, link);
        enter(laptop, arrived(laptop).liveBoard(), 1);
        Map<String, String> stored = Map.copyOf(laptop.storage.values());

        follow(laptop, link);
        assertThat(laptop.storage.values()).containsAllEntriesOf(stored).hasSameSizeAs(stored);
        assertThat(laptop.host.visited).containsExactly(BOARD, BOARD);
        assertThat(laptop.host.toasts).containsExactly(HandoverWords.ALREADY_HERE);
    }

    @Test
    void aConflictKeepsTheLinkInTheAddressUntilItIsAnsweredOrClosed() {
        PlayPresenter play = play(phone, BOARD);
        enter(phone, play.liveBoard(), 2);
        play(laptop, BOARD).liveBoard().play(FakeDevice.entry(5, 1));
        Map<String, String> stored = Map.copyOf(laptop.storage.values());

        ImportFlow asked = follow(laptop, link(play)).importFlow().orElseThrow();
        assertThat(asked.run().conflict()).isPresent();
        assertThat(laptop.host.addresses).isEmpty();
        asked.cancel();
        assertThat(laptop.host.addresses).containsExactly(Place.OPEN.route());
        assertThat(laptop.storage.values()).isEqualTo(stored);

        follow(laptop, link(play)).importFlow().orElseThrow().answer(false);
        assertThat(arrived(laptop).liveBoard().board())
                .isEqualTo(play.liveBoard().board());
    }

    @Test
    void aDailyFinishedElsewhereComesBackAsThatDailyWithItsReplay() {
        Route daily = Route.daily(DailySeries.MATHRAX, Stocked.DAILY.day());
        PlayPresenter play = play(phone, daily);
        enter(phone, play.liveBoard(), 2);
        follow(laptop, link(play));
        play.leave();
        PlayPresenter there = arrived(laptop);
        enter(laptop, there.liveBoard(), Integer.MAX_VALUE);

        assertThat(follow(phone, link(there)).importFlow().orElseThrow().board())
                .contains(daily);
        assertThat(phone.services
                        .library()
                        .daily(DailySeries.MATHRAX, Stocked.DAILY.day())
                        .kind())
                .isEqualTo(Progress.Kind.FINISHED);
        assertThat(play(phone, daily).liveBoard().recording()).isPresent();
    }

    @Test
    void aChartsClockRunsOnTheWayAndOnlyTheFirstDeviceCanClaim() {
        Origin chart = new Origin.Chart(1);
        PlayPresenter play = play(phone, Route.chart(1));
        enter(phone, play.liveBoard(), 2);
        Route link = link(play);
        laptop.time.pass(60_000);
        follow(laptop, link);
        LiveBoard there = arrived(laptop).liveBoard();
        assertThat(there.attempt().millis()).isEqualTo(60_000);
        enter(laptop, there, Integer.MAX_VALUE);
        assertThat(laptop.services.library().chart(1).kind()).isEqualTo(Progress.Kind.FINISHED);
        assertThat(setsRecord(laptop, chart)).isFalse();

        play.handover().close();
        enter(phone, play.liveBoard(), Integer.MAX_VALUE);
        assertThat(setsRecord(phone, chart)).isTrue();
        assertThat(follow(phone, link).isFollowingLink()).isFalse();
        assertThat(phone.host.visited).isEmpty();
        assertThat(setsRecord(phone, chart)).isTrue();
    }

    @Test
    void theFileOfAChartInPracticeHoldsItsFinish() {
        enter(phone, play(phone, Route.chart(1)).liveBoard(), Integer.MAX_VALUE);
        ImportedFile file = ImportedFile.read(
                play(phone, Route.chart(1)).liveBoard().download().text());
        assertThat(file.onlyBoard().orElseThrow().hasChartTime()).isTrue();
    }

    @Test
    void aPupilKeepsTheTeachersChoices() {
        Assignment set = new Assignment(2, 3, false, Signs.USUAL, 0, "1abc");
        PlayPresenter play = play(phone, set.route(SamplePuzzles.CAGES));
        enter(phone, play.liveBoard(), 1);
        follow(laptop, link(play));
        assertThat(arrived(laptop).assignment()).contains(set);
    }

    @Test
    void aBoardLeavesAndReachesDevicesWhoseStorageIsFull() {
        phone.storage.setFull(true);
        laptop.storage.setFull(true);
        PlayPresenter play = play(phone, BOARD);
        enter(phone, play.liveBoard(), 2);
        follow(laptop, link(play));
        LiveBoard got = arrived(laptop).liveBoard();
        assertThat(got.board()).isEqualTo(play.liveBoard().board());
        assertThat(got.saveStatus()).isEqualTo(SaveStatus.FULL);
    }

    @Test
    void aLongGameOutgrowsTheCodeAndThenTheLinkButNotTheFile() {
        PlayPresenter play = play(phone, BOARD);
        Stocked.doodle(play.liveBoard(), 1_000);
        assertThat(link(play).fitsQrCode()).isFalse();
        play.handover().close();
        Stocked.doodle(play.liveBoard(), 5_000);
        play.handOver();
        assertThat(play.handover().link()).isEmpty();
        play.handover().download();
        assertThat(ImportedFile.read(phone.host.downloads.get(0).text()).onlyBoard())
                .isPresent();
    }

    @Test
    void aPastedLinkIsFoundHoweverItWasWrapped() {
        Route link = someLink();
        String url = "https://example.org/atlas/" + link.href();
        for (String text : List.of("(" + url + ").", "_" + url + "_", url + "\nSee you", "Look:" + url + "thanks")) {
            assertThat(pasted(text).host.visited).containsExactly(link);
        }
        follow(laptop, Route.parse(link.href() + ")."));
        assertThat(laptop.host.visited).containsExactly(BOARD);
        for (int width = 20; width < 80; width++) {
            for (String gap : List.of("\n", "\r\n> ", " ", "=\r\n", "\u200b")) {
                String wrapped = url.replaceAll(".{" + width + "}", "$0" + gap);
                assertThat(pasted("Ana, 9:15: here you are\n" + wrapped + ".\nBye").host.visited)
                        .containsExactly(link);
            }
        }
    }

    @Test
    void aDamagedMessageBringsTheVeryBoardOrStoresNothing() {
        Route link = someLink();
        int[] outcomes = {0, 0};
        new Fuzzer(List.of("Here: https://example.org/" + link.href() + ", bye")).run(text -> {
            TestServices device = pasted(text);
            for (Route route : List.copyOf(device.host.visited)) {
                if (route.equals(link)) {
                    outcomes[0]++;
                } else if (route.place() == Place.CONTINUE) {
                    outcomes[1]++;
                    assertThat(follow(device, route).box().refusal()).contains("cut short or altered");
                }
            }
            assertThat(device.storage.values()).isEmpty();
        });
        assertThat(outcomes).doesNotContain(0);
    }

    private static boolean setsRecord(TestServices device, Origin chart) {
        return Race.on(device.services, new BoardId(chart, ""))
                .form()
                .orElseThrow()
                .claim()
                .forRecord();
    }

    private Route someLink() {
        PlayPresenter play = play(phone, BOARD);
        enter(phone, play.liveBoard(), 4);
        return link(play);
    }

    private static TestServices pasted(String text) {
        TestServices device = new TestServices();
        new OpenPresenter(device.services).open(text);
        device.engine.replyToAll();
        return device;
    }

    private static Route link(PlayPresenter play) {
        play.handOver();
        return play.handover().link().orElseThrow();
    }

    private static OpenPresenter follow(TestServices device, Route link) {
        OpenPresenter open = new OpenPresenter(device.services);
        open.openProgress(link);
        device.engine.replyToAll();
        return open;
    }

    private static PlayPresenter arrived(TestServices device) {
        return play(device, device.host.visited.get(device.host.visited.size() - 1));
    }

    private static PlayPresenter play(TestServices device, Route route) {
        Opener opener = new Opener(device.services, new BoardSupply(device.services, device.engine), route);
        opener.start();
        device.engine.replyToAll();
        return ((Opening.Open) opener.opening()).play();
    }

    /** Enters the answer in so many empty cells, a second each. */
    private static void enter(TestServices device, LiveBoard liveBoard, int cells) {
        Grid answer = liveBoard.proved().answer();
        for (int cell = 0, left = cells; cell < answer.cellCount() && left > 0; cell++) {
            if (liveBoard.board().digit(cell) == 0) {
                device.time.pass(FakeTime.SECOND);
                liveBoard.play(FakeDevice.entry(cell, answer.digit(cell)));
                left--;
            }
        }
    }
}
