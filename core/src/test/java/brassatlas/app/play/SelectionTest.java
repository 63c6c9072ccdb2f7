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
    private final TestScreen screen = new TestScreen(TestScreen.DAILY);

    @Test
    void aDigitTogglesItsNoteInEverySelectedCellAsOneMove() {
        screen.finger(DOWN, 2).finger(Pointer.Phase.MOVE, 14);
        assertThat(screen.cellsWith(Tone.PREVIEW)).isEmpty();
        screen.finger(UP, 14).pad(2, 3, 5);
        assertThat(List.of(2, 8, 14)).map(screen::notes).containsOnly("235");

        screen.run(UNDO).pad(2);
        assertThat(List.of(2, 8, 14)).map(screen::notes).containsOnly("3");

        screen.drag(8, 20).pad(3);
        assertThat(List.of(8, 14, 20))
                .as("added where one lacks it")
                .map(screen::notes)
                .containsOnly("3");
        assertThat(screen.run(ERASE).notes(20)).isEmpty();
        assertThat(screen.tap(8).pad(2).liveBoard.board().digit(8)).isEqualTo(2);
    }

    @Test
    void aTapThatSlipsOverTheEdgeSelectsOneCell() {
        screen.play.pointer(new Pointer(DOWN, 1, true, new Point(0.95, 0.5), false));
        screen.play.pointer(new Pointer(UP, 1, true, new Point(1.2, 0.5), false));

        assertThat(screen.selected()).containsExactly(0);
    }

    @Test
    void aDoubleTapOrALongPressSelectsTheCage() {
        assertThat(screen.tap(8).tap(8).selected()).containsExactly(2, 8, 14);

        screen.finger(DOWN, 3).page.host.runTimers();
        assertThat(screen.selected()).containsExactly(3, 4);
        assertThat(screen.finger(UP, 9).selected()).as("dragged on").containsExactly(3, 4, 9, 10);
    }

    @Test
    void twoTapsWithADigitOrAPauseBetweenThemSelectOneCell() {
        assertThat(screen.tap(8).pad(1).tap(8).selected()).containsExactly(8);

        screen.page.time.pass(400);
        screen.tap(8).page.host.runTimers();
        assertThat(screen.selected()).containsExactly(8);
    }

    @Test
    void aDoubleTapOnASealSelectsItsFourCells() {
        TestScreen seals = new TestScreen(TestScreen.SEALS);
        seals.settings.set(Settings.Input.CELL_FIRST);
        for (Pointer.Phase phase : List.of(DOWN, UP, DOWN, UP)) {
            seals.play.pointer(new Pointer(phase, 1, true, new Point(2.1, 2.9), false));
        }

        assertThat(seals.selected()).containsExactly(11, 12, 16, 17);
    }

    @Test
    void aModifierAddsAndRemovesCellsAndEscapeEndsTheSelection() {
        screen.play.keys().key(new Key("ArrowDown", "ArrowDown", true, false, false, false), true);
        for (int cell : List.of(35, 20, 0)) {
            screen.play.pointer(new Pointer(DOWN, 1, true, Point.middleOf(6, cell), true));
            screen.finger(UP, cell);
        }
        assertThat(screen.selected()).containsExactly(6, 20, 35);

        screen.play.escape();
        assertThat(screen.selected()).containsExactly(screen.play.selection().cursor());
        assertThat(screen.page.host.visited).isEmpty();
    }

    @Test
    void altWithADigitWritesOneNote() {
        screen.play.keys().key(new Key("£", "Digit3", false, false, true, false), true);
        screen.play.keys().key(new Key("9", "Digit9", false, false, true, false), true);

        assertThat(screen.notes(0)).isEqualTo("3");
        assertThat(screen.play.input().state().isInNotesMode()).isFalse();
    }

    @Test
    void aControllerSelectsACageOrGathersCellsAndNotesItsBrush() {
        screen.play.keys().controller(ControllerButton.LEFT_STICK, true);
        screen.play.keys().controller(ControllerButton.A, true);
        assertThat(List.of(0, 6)).map(screen::notes).containsOnly("1");

        screen.run(SELECT_CLUE, SELECT_SEVERAL).play.keys().controller(ControllerButton.RIGHT, true);
        assertThat(screen.tap(30).selected()).containsExactly(0, 1, 30);
        assertThat(screen.page.host.announced).last().isEqualTo("3 cells selected.");
    }

    @Test
    void theKeyGoesThroughEachOfTheCellsClues() {
        TestScreen seals = new TestScreen(TestScreen.SEALS);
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
        return Totals.of(TestScreen.DAILY.puzzle(), List.of(cells)).totals();
    }
}
