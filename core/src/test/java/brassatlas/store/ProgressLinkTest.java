package brassatlas.store;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.engine.DealRequest;
import brassatlas.engine.Responder;
import brassatlas.format.Fuzzer;
import brassatlas.game.Board;
import brassatlas.game.Crossing;
import brassatlas.game.Edits;
import brassatlas.game.Event;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Recipe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressLinkTest {
    private final FakeDevice device = new FakeDevice();
    private final Random random = new Random(1);

    @Test
    void anyGameComesBackWithEveryEventAndItsTimeToATenthOfASecond() {
        for (int game = 0; game < 300; game++) {
            Verdict.Proved proved = FakeDevice.rowsToFill(3 + game % 10, 3);
            FakeDevice own = new FakeDevice();
            LiveBoard liveBoard = LiveBoard.open(own.library(), proved, game % 2 == 0 ? Origin.PLAIN : Stocked.DAILY);
            liveBoard.joinSet(game % 3 == 0 ? "1.3.0.0.0.0/1a_b-é|" : "");
            for (int step = random.nextInt(80); step > 0; step--) {
                own.time.pass(random.nextInt(1 << random.nextInt(20)));
                playAnything(liveBoard);
            }
            Save sent = liveBoard.copy();
            String link = link(sent);
            Save got = ProgressLink.read(link).onlyBoard().orElseThrow();

            assertThat(link).matches("[0-9a-zA-Z]+");
            assertThat(got.with(Journal.EMPTY)).isEqualTo(sent.with(Journal.EMPTY));
            assertThat(got.journal().events()).zipSatisfy(sent.journal().events(), (after, before) -> {
                assertThat(after.event()).isEqualTo(before.event());
                assertThat(before.millis() - after.millis()).isBetween(0, 99);
            });
            assertThat(link(got)).isEqualTo(link);
        }
    }

    @Test
    void aFinishBringsItsExactReplay() {
        LiveBoard liveBoard = device.open(Stocked.DAILY);
        Stocked.doodle(liveBoard, 5);
        device.time.pass(1_234);
        device.finish(liveBoard);

        ImportedFile file = ProgressLink.read(link(device.open(Stocked.DAILY).copy()));
        assertThat(file.onlyBoard().orElseThrow().finish())
                .isEqualTo(liveBoard.standingFinish().orElseThrow());
        assertThat(file.recordings.get(0).journal().events())
                .isEqualTo(liveBoard.recording().orElseThrow().events());
    }

    @Test
    void movesFromBeforeJournalsHadTimesTravelToo() throws IOException {
        Save old = ImportedFile.read(FormatFixturesTest.fixture("progress-1.txt"))
                .onlyBoard()
                .orElseThrow();
        assertThat(ProgressLink.read(link(old)).onlyBoard().map(SaveText::whole))
                .contains(SaveText.whole(old));
    }

    @Test
    void version1IsWrittenAndReadAsItAlwaysWas() throws IOException {
        String link = FormatFixturesTest.fixture("progress-link-1.txt").trim();
        Save save = everything();
        assertThat(link(save)).isEqualTo(link);
        Save read = ProgressLink.read(link).onlyBoard().orElseThrow();
        assertThat(read.board(read.puzzle())).isEqualTo(save.board(save.puzzle()));
        assertThat(read.attempt()).isEqualTo(save.attempt());
    }

    /** Half the cells are entered, one in eight after a wrong try. Each move takes up to twenty seconds. */
    @ParameterizedTest
    @CsvSource({"6, 0, 320", "6, 3, 520", "9, 0, 560", "9, 3, 1050"})
    void aHalfDoneBoardFitsACode(int size, int notesByHandInEachCell, int longest) {
        DealRequest request = new DealRequest(Recipe.of(Game.CALCUDOKU, size, Level.MEDIUM), 1);
        Verdict.Proved proved = ((Deal.Dealt) request.decodeReply(new Responder().reply(request.encode()))).proved();
        LiveBoard liveBoard = LiveBoard.open(device.library(), proved, Stocked.DAILY);
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, size * size).boxed().toList());
        Collections.shuffle(cells, random);
        if (notesByHandInEachCell == 0) {
            play(liveBoard, Edits.fillNotes(liveBoard.board()));
        }
        for (int cell : cells) {
            for (int note = 0; note < notesByHandInEachCell; note++) {
                play(liveBoard, Edits.toggleNote(liveBoard.board(), List.of(cell), 1 + (cell + note) % size));
            }
        }
        for (int cell : cells.subList(0, cells.size() / 2)) {
            int digit = proved.answer().digit(cell);
            if (cell % 8 == 0) {
                play(liveBoard, Edits.enter(liveBoard.board(), List.of(cell), digit % size + 1, true));
                play(liveBoard, Event.Mark.UNDO);
            }
            play(liveBoard, Edits.enter(liveBoard.board(), List.of(cell), digit, true));
        }
        String link = link(liveBoard.copy());
        assertThat(link).hasSizeLessThan(longest);
        assertThat(Place.CONTINUE.route(link).fitsQrCode()).isTrue();
    }

    @Test
    void everyShorterLinkIsRefusedAndALaterVersionIsKnownForOne() {
        String link = link(everything());
        for (int length = 0; length < link.length(); length++) {
            assertThat(ProgressLink.read(link.substring(0, length)).fault()).contains(ImportedFile.Fault.DAMAGED);
        }
        assertThat(ProgressLink.read(Packed.checked("2anything")).fault()).contains(ImportedFile.Fault.NEWER);
    }

    /** Each damaged link is also given a check that holds, to reach what lies behind the check. */
    @Test
    void aDamagedLinkIsRefusedOrHoldsABoardThatReplays() {
        LiveBoard finished = device.open(FakeDevice.CHART);
        device.finish(finished);
        List<String> links = List.of(link(everything()), link(finished.copy()));
        int[] accepted = {0};
        new Fuzzer(links).run(text -> {
            assertThat(ProgressLink.read(text).fault().isEmpty()).isEqualTo(links.contains(text));
            String body = text.substring(0, Math.max(0, text.length() - Packed.CHECK_LENGTH));
            ImportedFile mended = ProgressLink.read(Packed.checked(body));
            if (mended.fault().isEmpty()) {
                accepted[0]++;
                Save save = mended.onlyBoard().orElseThrow();
                assertThat(save.board(save.puzzle()).digits().toString()).isEqualTo(save.digits());
            }
        });
        assertThat(accepted[0]).isPositive();
    }

    private static Save everything() {
        FakeDevice stocked = Stocked.withEverything();
        LiveBoard liveBoard = stocked.open(Origin.PLAIN);
        stocked.time.pass(1_200);
        liveBoard.play(Edits.fillNotes(liveBoard.board()));
        stocked.time.pass(65_400);
        liveBoard.play(Edits.enter(liveBoard.board(), List.of(2), 3, true));
        liveBoard.noteHint();
        return liveBoard.copy();
    }

    private static String link(Save save) {
        return ProgressLink.write(save).orElseThrow();
    }

    private void play(LiveBoard liveBoard, Event event) {
        device.time.pass(300 + random.nextInt(random.nextInt(3) == 0 ? 20_000 : 2_000));
        liveBoard.play(event);
    }

    private void playAnything(LiveBoard liveBoard) {
        Board board = liveBoard.board();
        List<Integer> cells = random.ints(random.nextInt(3) == 0 ? 4 : 1, 0, 3 * board.size())
                .distinct()
                .boxed()
                .toList();
        int digit = 1 + random.nextInt(board.size());
        switch (random.nextInt(9)) {
            case 0, 1 -> liveBoard.play(Edits.toggleNote(board, cells, digit));
            case 2, 3 -> liveBoard.play(Edits.enter(board, cells, digit, random.nextBoolean()));
            case 4 -> liveBoard.play(random.nextBoolean() ? Edits.erase(board, cells) : Edits.fillNotes(board));
            case 5 -> liveBoard.play(Move.colouring(cells, random.nextInt(Board.COLOURS + 1)));
            case 6 -> liveBoard.toggleCrossing(new Crossing(cells.get(0), List.of(1, digit)));
            default -> liveBoard.play(List.of(Event.Mark.values()).get(random.nextInt(Event.Mark.values().length)));
        }
    }
}
