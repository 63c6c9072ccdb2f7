package brassatlas.input;

import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.game.Move;
import java.util.List;
import java.util.OptionalInt;

/** What the player holds over a board: cursor, brush, highlight and notes mode. None of it is part of Undo. */
public final class InputState {
    public static final int ERASER = 0;

    private final int size;
    private InputStyle style;
    private int cursor;
    private int brush = 1;
    private int locked;
    private int held;
    private boolean choosingLock;
    private boolean notesMode;

    public InputState(int size, InputStyle style, int cursor) {
        this.size = size;
        this.style = style;
        this.cursor = cursor;
    }

    /** Carries out a command, and returns the digit that it applies at the cursor, if any. */
    public OptionalInt follow(Command command) {
        if (command instanceof Command.Digit digit) {
            return digit.digit() > size ? OptionalInt.empty() : take(digit);
        } else if (command instanceof Command.Lock lock && lock.digit() <= size) {
            lock(lock.digit());
        } else if (command instanceof Command.Hold hold) {
            held = hold.digit();
        } else if (command instanceof Command.Step step) {
            cursor = step.direction().from(size, cursor);
        } else if (command instanceof Command.Tool tool) {
            return use(tool);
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

    /** Returns whether there was a lock, or the choice of one, to release. */
    public boolean releaseLock() {
        boolean wasLocking = isLocking();
        locked = 0;
        choosingLock = false;
        return wasLocking;
    }

    public boolean isLocking() {
        return !paints() && (locked != 0 || choosingLock);
    }

    public boolean isChoosingLock() {
        return !paints() && choosingLock;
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

    public int cursor() {
        return cursor;
    }

    public void moveTo(int cell) {
        cursor = cell;
    }

    public int brush() {
        return brush;
    }

    public boolean isInNotesMode() {
        return notesMode;
    }

    private OptionalInt take(Command.Digit digit) {
        boolean fromPad = digit.source() == Command.Source.PAD;
        if (paints()) {
            brush = digit.digit();
            return fromPad ? OptionalInt.empty() : OptionalInt.of(brush);
        }
        if (fromPad && choosingLock && digit.digit() != ERASER) {
            lock(digit.digit());
            return OptionalInt.empty();
        }
        return OptionalInt.of(digit.digit());
    }

    private void lock(int digit) {
        choosingLock = false;
        if (paints()) {
            brush = digit;
        } else {
            locked = locked == digit ? 0 : digit;
        }
    }

    private OptionalInt use(Command.Tool tool) {
        switch (tool) {
            case NOTES -> notesMode = !notesMode;
            case NEXT_BRUSH -> brush = brush % size + 1;
            case HIGHLIGHT -> choosingLock = !releaseLock();
            default -> {}
        }
        if (tool == Command.Tool.ERASE) {
            return OptionalInt.of(ERASER);
        }
        if (paints() && (tool == Command.Tool.APPLY_BRUSH || tool == Command.Tool.APPLY_HIGHLIGHT)) {
            return OptionalInt.of(brush);
        }
        return tool == Command.Tool.APPLY_HIGHLIGHT && locked != 0 ? OptionalInt.of(locked) : OptionalInt.empty();
    }
}
