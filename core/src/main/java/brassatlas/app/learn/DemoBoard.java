package brassatlas.app.learn;

import brassatlas.app.play.Inspection;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.game.Board;
import brassatlas.game.Clashes;
import brassatlas.game.Event;
import brassatlas.game.History;
import brassatlas.game.Move;
import brassatlas.input.Command;
import brassatlas.input.InputState;
import brassatlas.input.InputStyle;
import brassatlas.input.Point;
import brassatlas.input.Pointer;
import brassatlas.input.StrokeMachine;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The demonstration's board. Moments reach it as a player's touches would, through the same stroke machine and input state. */
public final class DemoBoard {
    private final BoardLayout layout;
    private final History history = new History(TeachingPuzzles.MATHRAX);
    private final InputState inputState = new InputState(TeachingPuzzles.MATHRAX, InputStyle.DIGIT_FIRST, 1);
    private final StrokeMachine stroke = new StrokeMachine(TeachingPuzzles.SIZE);
    private @Nullable Inspection inspection;
    private @Nullable DemoMoment moment;

    DemoBoard(BoardLayout layout) {
        this.layout = layout;
    }

    public Board board() {
        return history.board();
    }

    /** Empty until the finger has first moved. */
    public Optional<DemoMoment> moment() {
        return Optional.ofNullable(moment);
    }

    public List<Point> trail() {
        return stroke.trail();
    }

    /** Whether this button is shown as switched on. */
    public boolean isOn(Command button) {
        if (button instanceof Command.Digit digit) {
            return inputState.isChosen(digit.digit());
        }
        return button == Command.Tool.NOTES
                ? inputState.isInNotesMode()
                : button == Command.Tool.INSPECT && inspection != null;
    }

    public BoardView view() {
        BoardView view = new BoardView(layout, board().puzzle().givens()).contents(board());
        if (moment == null || board().isSolved()) {
            return view;
        }
        Clashes clashes = Clashes.on(board());
        clashes.clues().forEach(view.tone(clashes.cells(), Tone.CLASH)::broken);
        if (inspection != null) {
            view.inspect(inspection.seal());
        }
        return view.tone(inputState.cursor(), Tone.CURSOR)
                .preview(painting(stroke.cells()))
                .tone(stroke.cells(), Tone.PREVIEW)
                .highlight(inputState.highlight());
    }

    void perform(DemoMoment next) {
        moment = next;
        Command button = next.button();
        if (button == null) {
            touchBoard(next);
        } else if (next.touch() == DemoMoment.Touch.LIFT) {
            follow(button);
        }
    }

    private void follow(Command button) {
        inputState.follow(button);
        if (button == Command.Tool.UNDO) {
            history.apply(Event.Mark.UNDO);
        } else if (button == Command.Tool.INSPECT) {
            inspection = Inspection.afterPress(inspection, board().puzzle(), inputState.cursor());
        } else if (button instanceof Command.Digit) {
            inspection = null;
        }
    }

    private void touchBoard(DemoMoment next) {
        if (next.touch() == DemoMoment.Touch.HOVER) {
            return;
        }
        if (inspection != null) {
            inputState.moveTo(next.finger().cell(TeachingPuzzles.SIZE));
            inspection = inspection.afterTap(next.finger());
            return;
        }
        Pointer.Phase phase = switch (next.touch()) {
            case PRESS -> Pointer.Phase.DOWN;
            case LIFT -> Pointer.Phase.UP;
            case HOVER, SLIDE -> Pointer.Phase.MOVE;
        };
        List<Integer> cells = stroke.accept(new Pointer(phase, 0, true, next.finger(), false));
        if (!cells.isEmpty()) {
            inputState.moveTo(cells.get(cells.size() - 1));
            history.apply(painting(cells));
        }
    }

    private Move painting(List<Integer> cells) {
        return inputState.move(board(), cells, inputState.brush(), true);
    }
}
