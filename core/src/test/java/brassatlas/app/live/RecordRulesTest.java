package brassatlas.app.live;

import static brassatlas.app.live.FakeDevice.CHART;
import static brassatlas.app.live.FakeDevice.entry;
import static brassatlas.game.FakeTime.HOUR;
import static brassatlas.game.FakeTime.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.game.Board;
import brassatlas.game.Claim;
import brassatlas.game.Event;
import brassatlas.game.Interruption;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.puzzle.Digits;
import brassatlas.store.ClaimText;
import brassatlas.store.ClaimVerifier;
import brassatlas.store.Fields;
import brassatlas.store.KnownTimes;
import brassatlas.store.Library;
import brassatlas.store.Progress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordRulesTest {
    private final FakeDevice device = new FakeDevice();
    private LiveBoard liveBoard = device.open(CHART);

    /** Each story is followed by entering what is missing of the eight digits, one a second. "move" enters the first. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            # story                              | standing      | interruption | seconds kept
            5s                                   | CAN_CLAIM     | NONE         | 13
            move 5s restart                      | CAN_CLAIM     | NONE         | 13
            move undo redo 5s                    | CAN_CLAIM     | NONE         | 12
            move hide 60s show                   | CAN_CLAIM     | NONE         | 67
            move pause 5s                        | CAN_CLAIM     | NONE         | 12
            move download                        | CAN_CLAIM     | NONE         | 7
            move 5s hide hour-back 5s show       | CAN_CLAIM     | NONE         | 17
            move hide hour-on show               | CAN_CLAIM     | NONE         | 3607
            move 60s open                        | RESUMED       | REOPENED     | 67
            5s open                              | CAN_CLAIM     | NONE         | 8
            3s hide 72000s open                  | CAN_CLAIM     | NONE         | 8
            3s hide 72000s tick hide open        | CAN_CLAIM     | NONE         | 8
            3s hide 72000s show                  | CAN_CLAIM     | NONE         | 8
            11s hide 72000s show                 | RESUMED       | LOOKED       | 8
            11s hide 60s show                    | CAN_CLAIM     | NONE         | 79
            11s tick                             | CAN_CLAIM     | NONE         | 19
            11s tick 72000s open                 | RESUMED       | LOOKED       | 8
            11s hide open                        | RESUMED       | LOOKED       | 8
            move suppose drop                    | CAN_CLAIM     | NONE         | 7
            suppose                              | CAN_CLAIM     | NONE         | 8
            move 5s hide hour-back open          | RESUMED       | REOPENED     | 12
            move leave 60s open                  | RESUMED       | LEFT         | 67
            move undo leave 60s open             | RESUMED       | LEFT         | 68
            move second-tab                      | RESUMED       | SECOND_TAB   | 7
            10s leave 60s open                   | CAN_CLAIM     | NONE         | 8
            11s leave 60s open                   | RESUMED       | LOOKED       | 8
            11s leave open leave open            | RESUMED       | LOOKED       | 8
            hint                                 | ASSISTED      | NONE         |
            move check undo restart              | ASSISTED      | NONE         |
            move check open                      | ASSISTED      | REOPENED     |
            hint leave open                      | ASSISTED      | NONE         |
            hint finish 60s open                 | LATER_ATTEMPT | NONE         | 8
            hint finish again                    | LATER_ATTEMPT | NONE         | 8
            hint finish open leave 60s open      | LATER_ATTEMPT | NONE         | 8
            60s finish open                      | PRACTICE      | NONE         | 68
            60s finish again hint                | PRACTICE      | NONE         | 68
            60s finish undo restart hint open    | PRACTICE      | NONE         | 68
            """)
    void anAttemptEarnsWhatItsStoryAllows(String story, Standing standing, Interruption why, @Nullable Long seconds) {
        for (String act : Fields.split(story, ' ')) {
            act(act);
        }
        device.finish(liveBoard);

        assertThat(liveBoard.state()).isEqualTo(LiveBoard.State.SOLVED);
        assertThat(liveBoard.standing()).isEqualTo(standing);
        assertThat(liveBoard.attempt().interruption()).isEqualTo(why);
        assertThat(device.canClaim(liveBoard)).isEqualTo(standing == Standing.CAN_CLAIM);
        Progress progress = device.library().chart(CHART.number());
        if (seconds == null) {
            assertThat(progress.kind()).isEqualTo(Progress.Kind.FINISHED_ASSISTED);
        } else {
            assertThat(progress).isEqualTo(new Progress(Progress.Kind.FINISHED, 16, seconds * SECOND));
        }
    }

    @Test
    void aLookWithoutAMoveLeavesTheChartUntouched() {
        for (String look : List.of("3s", "30s")) {
            act(look);
            act("leave");
            assertThat(device.library().chart(CHART.number()).kind()).isEqualTo(Progress.Kind.UNTOUCHED);
            assertThat(device.library().newest(5)).isEmpty();
            act("open");
        }
    }

    @Test
    void practiceStartsEmptyAndStoresNothing() {
        act("finish");
        act("open");
        Map<String, String> before = Map.copyOf(device.storage.values());
        assertThat(liveBoard.board()).isEqualTo(Board.empty(FakeDevice.SMALL.puzzle()));
        assertThat(liveBoard.mustAskBeforeAssistance()).isFalse();
        act("move");
        act("leave");
        act("open");

        assertThat(liveBoard.canUndo()).isFalse();
        assertThat(device.storage.values()).isEqualTo(before);
    }

    @Test
    void assistanceIsAskedAboutOnceInAnAttemptAndOnlyInTheAtlas() {
        assertThat(liveBoard.mustAskBeforeAssistance()).isTrue();
        act("check");
        act("open");
        assertThat(liveBoard.mustAskBeforeAssistance()).isFalse();
        act("finish");
        act("open");
        assertThat(liveBoard.mustAskBeforeAssistance()).isTrue();
        assertThat(device.open(Origin.PLAIN).mustAskBeforeAssistance()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"7999,false", "8000,false", "8001,true"})
    void aClaimMustBeatTheFastestKnown(int published, boolean canClaim) {
        Library library = device.library();
        library.knownTimes().setPublished("1 " + published + " A\n");
        LiveBoard chart = LiveBoard.open(library, FakeDevice.SMALL, new Origin.Chart(1));
        device.finish(chart);

        assertThat(library.claims().canClaim(chart.recording().orElseThrow())).isEqualTo(canClaim);
    }

    @Test
    void aClaimReplaysToTheTimeThatIsKeptEvenWithMovesInOneMillisecond() {
        liveBoard.play(entry(0, 3));
        liveBoard.play(FakeDevice.notes(1, Digits.of(2)));
        liveBoard.play(Event.Mark.UNDO);
        liveBoard.play(Event.Mark.UNDO);
        liveBoard.play(Event.Mark.REDO);
        liveBoard.play(Event.Mark.RESTART);
        act("finish");
        device.claim(liveBoard, "Typo");
        Claim claim = device.claim(liveBoard, "Player");

        assertThat(ClaimVerifier.verify(ClaimText.file(claim).text(), chart -> Optional.of(FakeDevice.SMALL.puzzle())))
                .isEqualTo(new ClaimVerifier.Verified(claim));
        KnownTimes known = device.library().knownTimes();
        assertThat(known.fastest(17)).contains(new KnownTime(17, 8000, "Player"));
        assertThat(known.ownName()).contains("Player");
    }

    private void act(String act) {
        switch (act) {
            case "move" -> liveBoard.play(entry(0, 1));
            case "undo" -> liveBoard.play(Event.Mark.UNDO);
            case "redo" -> liveBoard.play(Event.Mark.REDO);
            case "restart" -> liveBoard.play(Event.Mark.RESTART);
            case "pause" -> liveBoard.pause();
            case "hint" -> liveBoard.noteHint();
            case "check" -> liveBoard.noteAssistance();
            case "download" -> liveBoard.download();
            case "hide" -> liveBoard.pageHidden();
            case "show" -> liveBoard.pageShown();
            case "leave" -> liveBoard.leave();
            case "tick" -> liveBoard.tick();
            case "suppose" -> liveBoard.play(Event.Mark.SUPPOSE);
            case "drop" -> liveBoard.play(Event.Mark.DROP);
            case "open" -> liveBoard = device.open(CHART);
            case "second-tab" -> device.open(CHART);
            case "finish" -> device.finish(liveBoard);
            case "again" -> liveBoard.playAgain();
            case "hour-back" -> device.time.shiftWall(-HOUR);
            case "hour-on" -> device.time.shiftWall(HOUR);
            default -> device.time.pass(Integer.parseInt(act.replace("s", "")) * SECOND);
        }
    }
}
