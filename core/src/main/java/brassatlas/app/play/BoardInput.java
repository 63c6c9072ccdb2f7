package brassatlas.app.play;

import static brassatlas.text.Message.translated;

import brassatlas.app.Services;
import brassatlas.app.Settings;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.game.Move;
import brassatlas.input.Command;
import brassatlas.input.InputState;
import brassatlas.input.InputStyle;
import brassatlas.input.Pointer;
import brassatlas.input.SelectingPointer;
import brassatlas.input.Selection;
import brassatlas.input.StrokeMachine;
import brassatlas.puzzle.Clue;
import brassatlas.text.SelectionWords;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns pointers and entry commands into a selection, and into moves on a live board. */
final class BoardInput {
    private final Services services;
    private final LiveBoard liveBoard;
    private final InputState inputState;
    private final Selection selection;
    private final StrokeMachine stroke;
    private final SelectingPointer selecting;
    private final Inspection inspection;
    private boolean byController;
    private boolean touched;
    private boolean colouring;

    BoardInput(Services services, LiveBoard liveBoard) {
        Board board = liveBoard.board();
        this.services = services;
        this.liveBoard = liveBoard;
        this.inputState = new InputState(board.size(), ownStyle(), firstEmptyCell(board));
        this.selection = new Selection(board.puzzle(), inputState.cursor());
        this.stroke = new StrokeMachine(board.size());
        this.selecting = new SelectingPointer(board.size(), selection, stroke);
        this.inspection = new Inspection(board.puzzle());
    }

    InputState inputState() {
        // Asked for each time, because the setting may change in a dialog or in another tab.
        inputState.useStyle(byController ? InputStyle.DIGIT_FIRST : ownStyle());
        return inputState;
    }

    Selection selection() {
        return selection;
    }

    StrokeMachine stroke() {
        return stroke;
    }

    Inspection inspection() {
        return inspection;
    }

    /** The seal under inspection, or else the cursor's clue. */
    Optional<Clue> clue() {
        return inspection.isOn() ? inspection.seal().map(seal -> seal) : selection.clue();
    }

    /** Whether a stroke is under way that will make a move, rather than a selection. */
    boolean isPainting() {
        return stroke.isActive() && pointerPaints();
    }

    /** While the colours are open, taps select in either style. */
    boolean isColouring() {
        return colouring;
    }

    void openColours() {
        inspection.close();
        colouring = true;
    }

    /** Returns whether they were open. */
    boolean closeColours() {
        boolean wasOpen = colouring;
        colouring = false;
        return wasOpen;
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
        if (!(command instanceof Command.Hold)) {
            selecting.forgetTap();
        }
        if (command instanceof Command.Step step) {
            moveCursor(step.direction().from(size(), inputState.cursor()), false);
        } else if (command instanceof Command.Extend extend) {
            moveCursor(extend.direction().from(size(), inputState.cursor()), true);
        } else if (command instanceof Command.Note note) {
            toggleNote(note.digit());
        } else if (command instanceof Command.Colour colour) {
            liveBoard.play(Move.colouring(selection.cells(), colour.colour()));
        } else if (command == Command.Tool.NEXT_COLOUR) {
            follow(new Command.Colour((liveBoard.board().colour(inputState.cursor()) + 1) % (Board.COLOURS + 1)));
        } else if (command == Command.Tool.SELECT_CLUE) {
            selection.nextClue();
            selected();
        } else if (command == Command.Tool.SELECT_SEVERAL) {
            inspection.close();
            selection.gather();
            services.host().announce(translated(SelectionWords.GATHERING));
        } else if (command == Command.Tool.ENTER_LONE_NOTE || command == Command.Tool.ENTER_SINGLE_NOTES) {
            boolean all = command == Command.Tool.ENTER_SINGLE_NOTES;
            List<Integer> cells = all ? Edits.loneNotes(liveBoard.board()) : selection.cells();
            liveBoard.play(Edits.enterLoneNotes(liveBoard.board(), cells, cleansUp()));
        } else {
            useHand(command);
        }
    }

    void follow(Pointer pointer) {
        if (pointerPaints()) {
            paint(stroke.accept(pointer));
        } else if (inspection.isOn()) {
            inspectBy(pointer);
        } else if (selecting.follow(pointer, services.library().time().steadyMillis())) {
            if (pointer.phase() == Pointer.Phase.DOWN) {
                services.host().later(SelectingPointer.HOLD_MILLIS, selecting.holdOfThisPress(this::selected));
            }
            selected();
        }
    }

    /** A screen reader may read the selected cells one by one without ending the selection. */
    void focus(int cell) {
        if (selection.cells().contains(cell) || !selection.isGathering()) {
            moveCursor(cell, selection.cells().contains(cell));
        }
    }

    /** Shows one of the cursor's clues. Where taps paint, the next digit must stay a brush, so nothing is selected. */
    void choose(Clue clue) {
        if (pointerPaints() && !byController) {
            selection.prefer(clue);
        } else {
            selection.toggle(clue);
            selected();
        }
    }

    /** What releasing the stroke under way would do. */
    Move preview() {
        return inputState.move(liveBoard.board(), stroke.cells(), inputState.brush(), cleansUp());
    }

    /** Lets go of a held digit too. Returns whether there was a stroke. */
    boolean cancelStroke() {
        follow(new Command.Hold(0));
        return stroke().cancel();
    }

    private boolean pointerPaints() {
        return inputState().paints() && !inspection.isOn() && !colouring && !selection.isGathering();
    }

    private void paint(List<Integer> cells) {
        if (!cells.isEmpty()) {
            moveCursor(cells.get(cells.size() - 1), false);
            liveBoard.play(inputState.move(liveBoard.board(), cells, inputState.brush(), cleansUp()));
        }
    }

    private void inspectBy(Pointer pointer) {
        stroke.accept(pointer);
        if (stroke.cancel()) {
            moveCursor(pointer.at().cell(size()), false);
            inspection.pickAt(pointer.at());
        }
    }

    private void useHand(Command command) {
        if (command instanceof Command.Digit || command instanceof Command.Lock || command == Command.Tool.NEXT_BRUSH) {
            inspection.close();
            colouring &= !inputState().paints();
        }
        OptionalInt digit = inputState().follow(command);
        if (inputState.paints() && selection.isSeveral() && command instanceof Command.Digit chosen) {
            digit = chosen.digit() > size() ? digit : OptionalInt.of(chosen.digit());
        }
        digit.ifPresent(this::apply);
    }

    private void apply(int digit) {
        if (selection.isSeveral() && digit != InputState.ERASER) {
            toggleNote(digit);
        } else {
            liveBoard.play(inputState.move(liveBoard.board(), selection.cells(), digit, cleansUp()));
        }
    }

    private void toggleNote(int digit) {
        if (digit <= size()) {
            liveBoard.play(Edits.toggleNoteInAll(liveBoard.board(), selection.cells(), digit));
        }
    }

    private void moveCursor(int cell, boolean adding) {
        selection.moveTo(cell, adding);
        selected();
    }

    private void selected() {
        touched = true;
        inputState.moveTo(selection.cursor());
        inspection.follow(selection.cursor());
        if (selection.isSeveral()) {
            services.host()
                    .announce(Totals.of(liveBoard.board().puzzle(), selection.cells())
                            .spoken());
        }
    }

    private InputStyle ownStyle() {
        return services.settings().styleFor(liveBoard.board().puzzle().game());
    }

    private boolean cleansUp() {
        return services.settings().isOn(Settings.Switch.NOTE_CLEANUP);
    }

    private int size() {
        return liveBoard.board().size();
    }

    private static int firstEmptyCell(Board board) {
        int cell = 0;
        while (cell < board.puzzle().cellCount() && board.digit(cell) != 0) {
            cell++;
        }
        return cell % board.puzzle().cellCount();
    }
}
