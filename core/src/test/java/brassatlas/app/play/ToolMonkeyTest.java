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
        Table table = new Table(seals ? Table.SEALS : Table.DAILY);
        table.settings.set(style);
        for (int event = 0; event < 300; event++) {
            act(table, random);
            table.play.closeDialog();
            if (table.liveBoard.state() == LiveBoard.State.PAUSED) {
                table.run(Command.Tool.PAUSE);
            }
            List<Integer> selected = table.selected();
            assertThat(selected)
                    .doesNotHaveDuplicates()
                    .contains(table.play.selection().cursor());
            assertThat(table.cellsWith(Tone.SELECTED)).isEqualTo(selected.size() > 1 ? selected : List.of());
            Panel panel = table.play.panels().current();
            assertThat(table.play.panels().footer(panel).supposing())
                    .isEqualTo(table.liveBoard.board().isSupposing());
            if (panel instanceof Panel.Listed) {
                Clue clue = table.play.panels().clue().orElseThrow();
                assertThat(table.liveBoard.attempt().assisted()).isTrue();
                List<CombinationSheet.Row> rows = table.play.combinations().rows(clue);
                table.play.combinations().toggle(clue, pick(random, rows).digits());
            }
        }
        while (table.liveBoard.canUndo()) {
            table.run(Command.Tool.UNDO);
        }

        Board first = table.liveBoard.board();
        assertThat(first.isSupposing()).isFalse();
        assertThat(first.moveTo(Board.empty(first.puzzle())).isEmpty()).isTrue();
    }

    private static void act(Table table, Random random) {
        int size = table.liveBoard.board().size();
        switch (random.nextInt(12)) {
            case 0, 1, 2 -> table.run(pick(random, List.of(Command.Tool.values())));
            case 3 -> table.pad(random.nextInt(size + 1));
            case 4 -> table.run(new Command.Extend(pick(random, List.of(Direction.values()))));
            case 5 ->
                table.run(
                        new Command.Note(1 + random.nextInt(9)), new Command.Colour(random.nextInt(Board.COLOURS + 1)));
            case 6 -> table.play.keys().controller(pick(random, List.of(ControllerButton.values())), true);
            case 7 -> table.play.escape();
            case 8 -> table.page.host.runTimers();
            default ->
                table.play.pointer(new Pointer(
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
