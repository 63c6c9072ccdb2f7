package brassatlas.screen.play;

import brassatlas.input.Command;
import brassatlas.input.Hand;
import brassatlas.input.InputStyle;
import brassatlas.input.Point;
import brassatlas.input.Pointer;
import brassatlas.input.StrokeMachine;
import brassatlas.play.Board;
import brassatlas.play.Move;
import brassatlas.screen.settings.Settings;
import brassatlas.screen.sitting.Sitting;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Turns pointers and entry commands into moves on a sitting. */
final class BoardInput {
    private final Sitting sitting;
    private final Settings settings;
    private final Hand hand;
    private final StrokeMachine stroke;
    private final Inspection inspection;
    private boolean byController;
    private boolean touched;
    private @Nullable Point overlappingTap;

    BoardInput(Sitting sitting, Settings settings) {
        Board board = sitting.board();
        this.sitting = sitting;
        this.settings = settings;
        this.hand = new Hand(board.size(), settings.styleFor(board.puzzle().game()), firstEmptyCell(board));
        this.stroke = new StrokeMachine(board.size());
        this.inspection = new Inspection(board.puzzle());
    }

    Hand hand() {
        // Asked for each time, because the setting may change in a dialog or in another tab.
        hand.useStyle(
                byController
                        ? InputStyle.DIGIT_FIRST
                        : settings.styleFor(sitting.board().puzzle().game()));
        return hand;
    }

    StrokeMachine stroke() {
        return stroke;
    }

    Inspection inspection() {
        return inspection;
    }

    /** Whether the player has yet moved the cursor. */
    boolean isTouched() {
        return touched;
    }

    /** A controller is always digit-first; a key or a pointer brings the game's own style back. */
    void useController(boolean inUse) {
        byController = inUse;
    }

    void follow(Command command) {
        if (command instanceof Command.Digit || command instanceof Command.Lock || command == Command.Tool.NEXT_BRUSH) {
            inspection.close();
        }
        int before = hand.cursor();
        OptionalInt digit = hand().follow(command);
        if (hand.cursor() != before) {
            moveCursor(hand.cursor());
        }
        if (digit.isPresent()) {
            sitting.play(move(List.of(hand.cursor()), digit.getAsInt()));
        }
    }

    void follow(Pointer pointer) {
        List<Integer> completed = stroke.accept(pointer);
        if (inspection.isOn() || !hand().paints()) {
            selectBy(pointer);
        } else if (!completed.isEmpty()) {
            moveCursor(completed.get(completed.size() - 1));
            sitting.play(move(completed, hand.brush()));
        }
    }

    void moveCursor(int cell) {
        touched = true;
        hand.moveTo(cell);
        inspection.follow(cell);
    }

    /** What releasing the stroke under way would do. */
    Move preview() {
        return move(stroke.cells(), hand.brush());
    }

    /**
     * A fast thumb lands on the next cell before the other has left the pad. That cell is selected once a finger lifts,
     * so that the pad's digit still goes to the cell that it was meant for.
     */
    private void selectBy(Pointer pointer) {
        if (pointer.phase() == Pointer.Phase.MOVE) {
            return;
        }
        Point waiting = overlappingTap;
        overlappingTap = null;
        if (pointer.phase() == Pointer.Phase.UP && waiting != null) {
            select(waiting);
        } else if (pointer.phase() == Pointer.Phase.DOWN && stroke.cancel()) {
            select(pointer.at());
        } else if (pointer.phase() == Pointer.Phase.DOWN
                && pointer.at().isOnBoard(sitting.board().size())) {
            overlappingTap = pointer.at();
        }
    }

    private void select(Point at) {
        moveCursor(at.cell(sitting.board().size()));
        if (inspection.isOn()) {
            inspection.pickAt(at);
        }
    }

    private Move move(List<Integer> cells, int digit) {
        return hand.move(sitting.board(), cells, digit, settings.isOn(Settings.Switch.NOTE_CLEANUP));
    }

    private static int firstEmptyCell(Board board) {
        return Math.max(0, board.digits().toString().indexOf('0'));
    }
}
