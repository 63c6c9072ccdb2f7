package brassatlas.app.play;

import static brassatlas.input.Command.Tool.ERASE;
import static brassatlas.input.Command.Tool.SELECT_CLUE;
import static brassatlas.input.Command.Tool.SELECT_SEVERAL;
import static brassatlas.input.Command.Tool.UNDO;
import static brassatlas.input.Pointer.Phase.DOWN;
import static brassatlas.input.Pointer.Phase.UP;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Settings;
import brassatlas.drawing.Tone;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.input.Point;
import brassatlas.input.Pointer;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import java.util.List;
import org.junit.jupiter.api.Test;

class SelectionTest {
    private final Table table = new Table(Table.DAILY);

    @Test
    void aDigitTogglesItsNoteInEverySelectedCellAsOneMove() {
        table.finger(DOWN, 2).finger(Pointer.Phase.MOVE, 14);
        assertThat(table.cellsWith(Tone.PREVIEW)).isEmpty();
        table.finger(UP, 14).pad(2, 3, 5);
        assertThat(List.of(2, 8, 14)).map(table::notes).containsOnly("235");

        table.run(UNDO).pad(2);
        assertThat(List.of(2, 8, 14)).map(table::notes).containsOnly("3");

        table.drag(8, 20).pad(3);
        assertThat(List.of(8, 14, 20))
                .as("added where one lacks it")
                .map(table::notes)
                .containsOnly("3");
        assertThat(table.run(ERASE).notes(20)).isEmpty();
        assertThat(table.tap(8).pad(2).liveBoard.board().digit(8)).isEqualTo(2);
    }

    @Test
    void aTapThatSlipsOverTheEdgeSelectsOneCell() {
        table.play.pointer(new Pointer(DOWN, 1, true, new Point(0.95, 0.5), false));
        table.play.pointer(new Pointer(UP, 1, true, new Point(1.2, 0.5), false));

        assertThat(table.selected()).containsExactly(0);
    }

    @Test
    void aDoubleTapOrALongPressSelectsTheCage() {
        assertThat(table.tap(8).tap(8).selected()).containsExactly(2, 8, 14);

        table.finger(DOWN, 3).page.host.runTimers();
        assertThat(table.selected()).containsExactly(3, 4);
        assertThat(table.finger(UP, 9).selected()).as("dragged on").containsExactly(3, 4, 9, 10);
    }

    @Test
    void twoTapsWithADigitOrAPauseBetweenThemSelectOneCell() {
        assertThat(table.tap(8).pad(1).tap(8).selected()).containsExactly(8);

        table.page.time.pass(400);
        table.tap(8).page.host.runTimers();
        assertThat(table.selected()).containsExactly(8);
    }

    @Test
    void aDoubleTapOnASealSelectsItsFourCells() {
        Table seals = new Table(Table.SEALS);
        seals.settings.set(Settings.Input.CELL_FIRST);
        for (Pointer.Phase phase : List.of(DOWN, UP, DOWN, UP)) {
            seals.play.pointer(new Pointer(phase, 1, true, new Point(2.1, 2.9), false));
        }

        assertThat(seals.selected()).containsExactly(11, 12, 16, 17);
    }

    @Test
    void aModifierAddsAndRemovesCellsAndEscapeEndsTheSelection() {
        table.play.keys().key(new Key("ArrowDown", "ArrowDown", true, false, false, false), true);
        for (int cell : List.of(35, 20, 0)) {
            table.play.pointer(new Pointer(DOWN, 1, true, Point.middleOf(6, cell), true));
            table.finger(UP, cell);
        }
        assertThat(table.selected()).containsExactly(6, 20, 35);

        table.play.escape();
        assertThat(table.selected()).containsExactly(table.play.selection().cursor());
        assertThat(table.page.host.visited).isEmpty();
    }

    @Test
    void altWithADigitWritesOneNote() {
        table.play.keys().key(new Key("£", "Digit3", false, false, true, false), true);
        table.play.keys().key(new Key("9", "Digit9", false, false, true, false), true);

        assertThat(table.notes(0)).isEqualTo("3");
        assertThat(table.play.input().state().isInNotesMode()).isFalse();
    }

    @Test
    void aControllerSelectsACageOrGathersCellsAndNotesItsBrush() {
        table.play.keys().controller(ControllerButton.LEFT_STICK, true);
        table.play.keys().controller(ControllerButton.A, true);
        assertThat(List.of(0, 6)).map(table::notes).containsOnly("1");

        table.run(SELECT_CLUE, SELECT_SEVERAL).play.keys().controller(ControllerButton.RIGHT, true);
        assertThat(table.tap(30).selected()).containsExactly(0, 1, 30);
        assertThat(table.page.host.announced).last().isEqualTo("3 cells selected.");
    }

    @Test
    void theKeyGoesThroughEachOfTheCellsClues() {
        Table seals = new Table(Table.SEALS);
        seals.play.focus(12);

        assertThat(seals.run(SELECT_CLUE).selected()).containsExactly(7, 8, 12, 13);
        assertThat(seals.run(SELECT_CLUE).selected()).containsExactly(11, 12, 16, 17);
        assertThat(seals.run(SELECT_CLUE).selected()).containsExactly(12);
    }

    @Test
    void wholeCagesShowTheirTotalBesideThatOfTheirLines() {
        assertThat(totals(2, 8, 14, 20))
                .containsExactly(new Totals.Total(Operation.ADD, 1, 10, Line.Axis.COLUMN, 1, 21));
        assertThat(totals(2, 8, 14, 1, 7, 12, 13))
                .containsExactly(new Totals.Total(Operation.ADD, 2, 24, Line.Axis.ROW, 3, 63));
        assertThat(totals(5, 11, 23, 29))
                .containsExactly(new Totals.Total(Operation.MULTIPLY, 2, 240, Line.Axis.COLUMN, 1, 720));
        assertThat(totals(2, 8, 3, 4)).as("half a cage, and a − cage").isEmpty();
    }

    private static List<Totals.Total> totals(Integer... cells) {
        return Totals.of(Table.DAILY.puzzle(), List.of(cells)).totals();
    }
}
