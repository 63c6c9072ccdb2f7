package brassatlas.app.play;

import brassatlas.app.Host;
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
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Turns pointers and digits into a selection, and into moves on the board. */
public final class BoardInput {
    private final Services services;
    private final LiveBoard liveBoard;
    private final int size;
    private final InputState state;
    private final Selection selection;
    private final StrokeMachine stroke;
    private final SelectingPointer selecting;
    private final Panels panels;
    private boolean byController;

    BoardInput(Services services, LiveBoard liveBoard, InputState state, Panels panels) {
        this.services = services;
        this.liveBoard = liveBoard;
        this.size = liveBoard.board().size();
        this.state = state;
        this.selection = state.selection();
        this.stroke = new StrokeMachine(size);
        this.selecting = new SelectingPointer(size, selection, stroke);
        this.panels = panels;
    }

    /** Where the cursor was before a reload, or else the first empty cell. */
    static int startingCursor(Host host, Board board) {
        String remembered = host.remembered();
        int firstEmpty = 0;
        for (int cell = board.puzzle().cellCount() - 1; cell >= 0; cell--) {
            if (remembered.equals(String.valueOf(cell))) {
                return cell;
            }
            firstEmpty = board.digit(cell) == 0 ? cell : firstEmpty;
        }
        return firstEmpty;
    }

    public InputState state() {
        // Asked for each time, because the setting may change in a dialog or in another tab.
        state.useStyle(
                byController
                        ? InputStyle.DIGIT_FIRST
                        : services.settings()
                                .styleFor(liveBoard.board().puzzle().game()));
        return state;
    }

    /** Shows one of the cursor's clues. Where taps paint, the next digit must stay a brush, so nothing is selected. */
    public void choose(Clue clue) {
        panels.reinspect(null);
        if (pointerPaints() && !byController) {
            selection.prefer(clue);
        } else {
            selection.toggle(clue);
            selected();
        }
    }

    /**
     * Also lets go of a held digit, since a resize, a blur or a hidden page may swallow any release. Returns whether
     * there was a stroke.
     */
    public boolean cancelStroke() {
        state.follow(new Command.Hold(0));
        selecting.forgetTap();
        return stroke.cancel();
    }

    /** The stroke under way, if it will make a move rather than a selection. */
    Optional<StrokeMachine> painting() {
        return stroke.isActive() && pointerPaints() ? Optional.of(stroke) : Optional.empty();
    }

    /** The move that the brush makes on these cells. */
    Move brushed(List<Integer> cells) {
        return state.move(liveBoard.board(), cells, state.brush(), cleansUp());
    }

    /** A controller is always digit-first; a key or a pointer brings the game's own style back. */
    void useController(boolean inUse) {
        byController = inUse;
    }

    void follow(Pointer pointer) {
        if (pointerPaints()) {
            List<Integer> cells = stroke.accept(pointer);
            if (!cells.isEmpty()) {
                moveCursor(cells.get(cells.size() - 1), false);
                liveBoard.play(brushed(cells));
            }
        } else if (panels.inspection() != null) {
            stroke.accept(pointer);
            if (stroke.cancel()) {
                moveCursor(pointer.at().cell(size), false);
                panels.reinspect(Objects.requireNonNull(panels.inspection()).afterTap(pointer.at()));
            }
        } else if (selecting.follow(pointer, services.time().steadyMillis())) {
            if (pointer.phase() == Pointer.Phase.DOWN) {
                services.host().later(SelectingPointer.HOLD_MILLIS, selecting.holdOfThisPress(this::selected));
            }
            selected();
        }
    }

    /** Follows a command that picks a digit. Where taps paint, the player means to paint next. */
    void pickDigit(Command command) {
        panels.reinspect(null);
        if (panels.opened() == Panel.Choosing.LOCK
                && command instanceof Command.Digit digit
                && digit.source() == Command.Source.PAD
                && digit.digit() != InputState.ERASER) {
            pickDigit(new Command.Lock(digit.digit()));
            return;
        }
        boolean chosen =
                state().paints() || (panels.opened() == Panel.Choosing.LOCK && command instanceof Command.Lock);
        if (chosen && panels.opened() instanceof Panel.Choosing) {
            panels.close();
        }
        // With several cells selected, the pad writes at once, as a key does.
        boolean atOnce = selection.isSeveral();
        enter(
                atOnce && command instanceof Command.Digit digit
                        ? new Command.Digit(digit.digit(), Command.Source.KEY)
                        : command);
    }

    /** Applies to the selected cells whichever digit the command gives, if any. */
    void enter(Command command) {
        state().follow(command).ifPresent(digit -> {
            if (selection.isSeveral() && digit != InputState.ERASER) {
                toggleNote(digit);
            } else {
                liveBoard.play(state.move(liveBoard.board(), selection.cells(), digit, cleansUp()));
            }
        });
    }

    void toggleNote(int digit) {
        if (digit <= size) {
            liveBoard.play(Edits.toggleNoteInAll(liveBoard.board(), selection.cells(), digit));
        }
    }

    void enterLoneNotes(List<Integer> cells) {
        liveBoard.play(Edits.enterLoneNotes(liveBoard.board(), cells, cleansUp()));
    }

    void moveCursor(int cell, boolean adding) {
        selection.moveTo(cell, adding);
        selected();
    }

    void selectNextClue() {
        selection.nextClue();
        selected();
    }

    private void selected() {
        services.host().remember(String.valueOf(selection.cursor()));
        Inspection inspection = panels.inspection();
        if (inspection != null) {
            panels.reinspect(inspection.afterMoveTo(selection.cursor()));
        }
        if (selection.isSeveral()) {
            Host host = services.host();
            List<Integer> cells = selection.cells();
            host.whenDownloaded(() ->
                    host.announce(Totals.of(liveBoard.board().puzzle(), cells).spoken()));
        }
    }

    /** While a seal is inspected or the colours are open, taps select in either style. */
    private boolean pointerPaints() {
        return state().paints()
                && panels.inspection() == null
                && panels.opened() != Panel.Choosing.COLOUR
                && !selection.isGathering();
    }

    private boolean cleansUp() {
        return services.settings().isOn(Settings.Switch.NOTE_CLEANUP);
    }
}
