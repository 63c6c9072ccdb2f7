package brassatlas.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Settings;
import brassatlas.app.live.LiveBoard;
import brassatlas.drawing.Tone;
import brassatlas.game.Board;
import brassatlas.input.Command;
import brassatlas.input.ControllerButton;
import brassatlas.input.Direction;
import brassatlas.input.Point;
import brassatlas.input.Pointer;
import brassatlas.puzzle.Clue;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Every tool, gesture and button of the play screen in random order, far more often than a browser has time for. */
class ToolMonkeyTest {
    @Property(seed = "13", tries = 40)
    void theSelectionStaysSoundAndUndoLeadsBackToTheEmptyBoard(
            @ForAll long seed, @ForAll boolean seals, @ForAll Settings.Input style) {
        Random random = new Random(seed);
        TestScreen screen = new TestScreen(seals ? TestScreen.SEALS : TestScreen.DAILY);
        screen.settings.set(style);
        for (int event = 0; event < 300; event++) {
            act(screen, random);
            screen.play.closeDialog();
            if (screen.liveBoard.state() == LiveBoard.State.PAUSED) {
                screen.run(Command.Tool.PAUSE);
            }
            List<Integer> selected = screen.selected();
            assertThat(selected)
                    .doesNotHaveDuplicates()
                    .contains(screen.play.selection().cursor());
            assertThat(screen.cellsWith(Tone.SELECTED)).isEqualTo(selected.size() > 1 ? selected : List.of());
            Panel panel = screen.play.panels().current();
            assertThat(screen.play.panels().footer(panel).supposing())
                    .isEqualTo(screen.liveBoard.board().isSupposing());
            if (panel instanceof Panel.Listed) {
                Clue clue = screen.play.panels().clue().orElseThrow();
                assertThat(screen.liveBoard.attempt().assisted()).isTrue();
                List<CombinationSheet.Row> rows = screen.play.combinations().rows(clue);
                screen.play.combinations().toggle(clue, pick(random, rows).digits());
            }
        }
        while (screen.liveBoard.canUndo()) {
            screen.run(Command.Tool.UNDO);
        }

        Board first = screen.liveBoard.board();
        assertThat(first.isSupposing()).isFalse();
        assertThat(first.moveTo(Board.empty(first.puzzle())).isEmpty()).isTrue();
    }

    private static void act(TestScreen screen, Random random) {
        int size = screen.liveBoard.board().size();
        switch (random.nextInt(12)) {
            case 0, 1, 2 -> screen.run(pick(random, List.of(Command.Tool.values())));
            case 3 -> screen.pad(random.nextInt(size + 1));
            case 4 -> screen.run(new Command.Extend(pick(random, List.of(Direction.values()))));
            case 5 ->
                screen.run(
                        new Command.Note(1 + random.nextInt(9)), new Command.Colour(random.nextInt(Board.COLOURS + 1)));
            case 6 -> screen.play.keys().controller(pick(random, List.of(ControllerButton.values())), true);
            case 7 -> screen.play.escape();
            case 8 -> screen.page.host.runTimers();
            default ->
                screen.play.pointer(new Pointer(
                        pick(random, List.of(Pointer.Phase.values())),
                        1 + random.nextInt(2),
                        random.nextInt(4) > 0,
                        new Point(random.nextDouble(-0.5, size + 0.5), random.nextDouble(-0.5, size + 0.5)),
                        random.nextInt(4) == 0));
        }
    }

    private static <T> T pick(Random random, List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
