package brassatlas.input;

import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.game.Move;
import brassatlas.puzzle.Puzzle;
import java.util.List;
import java.util.OptionalInt;

/** The selection, brush, highlight and notes mode of a board. None of it is part of Undo. */
public final class InputState {
    public static final int ERASER = 0;

    private final int size;
    private final Selection selection;
    private InputStyle style;
    private int brush = 1;
    private int locked;
    private int held;
    private boolean notesMode;

    public InputState(Puzzle puzzle, InputStyle style, int cursor) {
        this.size = puzzle.size();
        this.selection = new Selection(puzzle, cursor);
        this.style = style;
    }

    /** Follows the commands that teaching boards have too, and returns the digit to apply at the cursor, if any. */
    public OptionalInt follow(Command command) {
        if (command instanceof Command.Digit digit && digit.digit() <= size) {
            brush = paints() ? digit.digit() : brush;
            return paints() && digit.source() == Command.Source.PAD
                    ? OptionalInt.empty()
                    : OptionalInt.of(digit.digit());
        } else if (command instanceof Command.Lock lock && lock.digit() <= size) {
            lock(lock.digit());
        } else if (command instanceof Command.Hold hold) {
            held = hold.digit();
        } else if (command instanceof Command.Step step) {
            moveTo(step.direction().from(size, cursor()));
        } else if (command == Command.Tool.NOTES) {
            notesMode = !notesMode;
        } else if (command == Command.Tool.NEXT_BRUSH) {
            brush = brush % size + 1;
        } else if (command == Command.Tool.ERASE) {
            return OptionalInt.of(ERASER);
        } else if (paints() && (command == Command.Tool.APPLY_BRUSH || command == Command.Tool.APPLY_HIGHLIGHT)) {
            return OptionalInt.of(brush);
        } else if (command == Command.Tool.APPLY_HIGHLIGHT && isLocked()) {
            return OptionalInt.of(locked);
        }
        return OptionalInt.empty();
    }

    /** The move that applying a digit, or the {@link #ERASER}, to these cells makes. */
    public Move move(Board board, List<Integer> cells, int digit, boolean cleanup) {
        if (digit == ERASER) {
            return Edits.erase(board, cells);
        }
        return notesMode ? Edits.toggleNote(board, cells, digit) : Edits.enter(board, cells, digit, cleanup);
    }

    /** Returns whether there was a lock to release. */
    public boolean releaseLock() {
        boolean wasLocked = isLocked();
        locked = 0;
        return wasLocked;
    }

    public boolean isLocked() {
        return !paints() && locked != 0;
    }

    /** Whether the pad shows this digit, or the eraser, as pressed. */
    public boolean isChosen(int digit) {
        return paints() ? digit == brush : digit == locked && digit != ERASER;
    }

    /** The digit whose entries and notes stand out, or 0. */
    public int highlight() {
        return held != 0 ? held : paints() ? brush : locked;
    }

    public boolean paints() {
        return style == InputStyle.DIGIT_FIRST;
    }

    public void useStyle(InputStyle style) {
        this.style = style;
    }

    public Selection selection() {
        return selection;
    }

    public int cursor() {
        return selection.cursor();
    }

    public void moveTo(int cell) {
        selection.moveTo(cell, false);
    }

    public int brush() {
        return brush;
    }

    public boolean isInNotesMode() {
        return notesMode;
    }

    private void lock(int digit) {
        if (paints()) {
            brush = digit;
        } else {
            locked = locked == digit ? 0 : digit;
        }
    }
}
