package brassatlas.app.play;

import static brassatlas.input.Command.Tool.COMBINATIONS;
import static brassatlas.input.Command.Tool.ENTER_LONE_NOTE;
import static brassatlas.input.Command.Tool.ENTER_SINGLE_NOTES;
import static brassatlas.input.Command.Tool.FILL_NOTES;
import static brassatlas.input.Command.Tool.NOTE_THESE;
import static brassatlas.input.Command.Tool.UNDO;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.engine.DealRequest;
import brassatlas.engine.Responder;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.game.Origin;
import brassatlas.input.Command;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Recipe;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Fill notes, Note these, and lone notes. */
class NotingTest {
    private final TestScreen screen = new TestScreen(TestScreen.DAILY);

    @Property(seed = "13", tries = 60)
    void neitherFillNotesNorNoteTheseOmitsTheTrueDigit(
            @ForAll Game game, @ForAll @IntRange(min = 5, max = 8) int size, @ForAll int seed) {
        Random random = new Random(seed);
        boolean hidden = game != Game.MATHRAX && random.nextBoolean();
        Recipe plain = Recipe.of(game, size, Level.MEDIUM);
        DealRequest request = new DealRequest(Recipe.of(game, size, Level.MEDIUM, plain.operations(), hidden), seed);
        Verdict.Proved proved = ((Deal.Dealt) request.decodeReply(new Responder().reply(request.encode()))).proved();
        TestScreen dealt = new TestScreen(proved);
        Grid answer = proved.answer();
        for (int entries = random.nextInt(size * size / 2); entries > 0; entries--) {
            int cell = random.nextInt(size * size);
            dealt.type(cell, answer.digit(cell));
        }

        Board filled = dealt.liveBoard.board().after(Edits.fillNotes(dealt.liveBoard.board()));
        for (int cell = 0; cell < size * size; cell++) {
            assertHoldsTrueDigit(filled, cell, answer);
        }
        for (Clue clue : proved.puzzle().clues()) {
            dealt.play.focus(clue.firstCell());
            dealt.play.selection().prefer(clue);
            dealt.run(NOTE_THESE);
            clue.cells().forEach(cell -> assertHoldsTrueDigit(dealt.liveBoard.board(), cell, answer));
        }
    }

    @Test
    void noteTheseWritesWhatIsNotCrossedOutAsOneMove() {
        Clue cage = screen.tap(2).run(COMBINATIONS).play.selection().clue().orElseThrow();
        assertThat(screen.run(NOTE_THESE).notes(8)).isEqualTo("123456");

        screen.play.combinations().toggle(cage, List.of(1, 3, 6));
        screen.play.combinations().toggle(cage, List.of(1, 4, 5));
        screen.run(NOTE_THESE);
        assertThat(cage.cells()).map(screen::notes).containsOnly("235");
        assertThat(screen.clueIn(Panel.Listed.class)).isEqualTo(cage);
        assertThat(screen.run(UNDO).notes(8)).isEqualTo("123456");

        screen.play.combinations().toggle(cage, List.of(2, 3, 5));
        assertThat(screen.run(NOTE_THESE).notes(8)).as("all crossed out").isEqualTo("123456");
        assertThat(screen.page.host.toasts).hasSize(1);
    }

    @Test
    void theListMarksWhatTheEntriesRuleOut() {
        Clue cage = screen.type(32, 6).tap(2).play.selection().clue().orElseThrow();

        assertThat(screen.play.combinations().rows(cage))
                .map(CombinationSheet.Row::fits)
                .containsExactly(false, true, true);
    }

    @Test
    void loneNotesAreEnteredOneByOneOrAllAtOnce() {
        screen.drag(9, 10).pad(1, 6).drag(5, 11).pad(4, 5).type(3, 1).type(17, 1);
        screen.tap(0).run(new Command.Note(2)).tap(35).run(new Command.Note(3));
        assertThat(screen.play.panels().footer(screen.play.panels().current()).lone())
                .containsExactly(0, 9, 35);

        assertThat(screen.tap(35).tap(35).tap(35).liveBoard.board().digit(35))
                .as("fast taps")
                .isZero();
        assertThat(screen.tap(0).run(ENTER_LONE_NOTE).digits()).startsWith("200100000000");

        assertThat(screen.run(ENTER_SINGLE_NOTES).digits())
                .startsWith("200100000600")
                .endsWith("3");
        assertThat(screen.notes(10)).as("cleaned up").isEqualTo("1");
        assertThat(screen.run(UNDO).digits()).startsWith("200100000000").endsWith("0");
        assertThat(screen.liveBoard.attempt().assisted()).isFalse();
    }

    @Test
    void aToolThatShowsNothingIsNoAssistance() {
        TestScreen seals = new TestScreen(TestScreen.SEALS, Origin.PLAIN);
        seals.liveBoard.play(Edits.fillNotes(seals.liveBoard.board()));
        seals.play.focus(24);

        assertThat(seals.run(COMBINATIONS, FILL_NOTES).liveBoard.attempt().assisted())
                .isFalse();
    }

    private static void assertHoldsTrueDigit(Board board, int cell, Grid answer) {
        assertThat(Digits.list(board.visibleNotes(cell) | Digits.of(board.digit(cell))))
                .as("cell %d of %s", cell, board.digits())
                .contains(answer.digit(cell));
    }
}
