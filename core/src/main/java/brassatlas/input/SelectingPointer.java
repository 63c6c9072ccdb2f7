package brassatlas.input;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns pointers into a {@link Selection}. A tap selects a cell and a drag several; a double tap or a long press selects
 * a whole clue, and dragging on from there takes whole clues.
 */
public final class SelectingPointer {
    public static final int HOLD_MILLIS = 550;
    private static final int DOUBLE_TAP_MILLIS = 300;

    /** In cells. A tap near a cell's edge may slip this far without taking the neighbour. */
    private static final double SLIP = 0.45;

    /** How near to its centre, in cells, a press means a seal. */
    private static final double SEAL_RADIUS = 0.33;

    private final int size;
    private final Selection selection;
    private final StrokeMachine stroke;
    private @Nullable Press press;
    private @Nullable Point overlappingTap;
    private int tappedCell = -1;
    private long tappedAt;

    private static final class Press {
        final Point at;
        final List<Integer> kept;
        boolean dragged;
        boolean wholeClues;

        Press(Point at, List<Integer> kept) {
            this.at = at;
            this.kept = kept;
        }
    }

    public SelectingPointer(int size, Selection selection, StrokeMachine stroke) {
        this.size = size;
        this.selection = selection;
        this.stroke = stroke;
    }

    /** Returns whether it selected anything. */
    public boolean follow(Pointer pointer, long nowMillis) {
        List<Integer> completed = stroke.accept(pointer);
        if (pointer.phase() == Pointer.Phase.DOWN) {
            return begin(pointer, nowMillis);
        }
        Press held = press;
        List<Integer> crossed = stroke.isActive() ? stroke.cells() : completed;
        if (held == null || crossed.isEmpty()) {
            return pointer.phase() != Pointer.Phase.MOVE && endOverlap(pointer);
        }
        held.dragged |= crossed.size() > 1 && held.at.distanceTo(pointer.at()) > SLIP;
        if (held.dragged) {
            take(held, crossed);
        } else if (!completed.isEmpty() && !held.wholeClues) {
            tappedCell = completed.get(0);
            tappedAt = nowMillis;
        }
        return held.dragged;
    }

    /** What to run {@link #HOLD_MILLIS} after a press. It does nothing once that press has moved or ended. */
    public Runnable holdOfThisPress(Runnable onHeld) {
        Press held = press;
        return () -> {
            if (held != null && held.equals(press) && stroke.isActive() && !held.dragged && !held.wholeClues) {
                takeWholeClue(held);
                onHeld.run();
            }
        };
    }

    /** Two taps with a digit between them are no double tap. */
    public void forgetTap() {
        tappedCell = -1;
    }

    private boolean begin(Pointer pointer, long nowMillis) {
        int cell = pointer.at().cell(size);
        boolean again = cell == tappedCell && nowMillis - tappedAt < DOUBLE_TAP_MILLIS;
        forgetTap();
        overlappingTap = !stroke.isActive() && pointer.at().isOnBoard(size) ? pointer.at() : null;
        if (!stroke.isActive()) {
            return false;
        }
        boolean adding = pointer.adding() || selection.isGathering();
        Press begun = new Press(pointer.at(), adding ? selection.cells() : List.of());
        press = begun;
        if (again && !adding) {
            takeWholeClue(begun);
        } else if (adding) {
            selection.toggle(cell);
        } else {
            selection.moveTo(cell, false);
        }
        return true;
    }

    /**
     * A fast thumb lands on the next cell before the other has left the pad. That cell is selected once a finger lifts,
     * so that the pad's digit still goes to the cell that it was meant for.
     */
    private boolean endOverlap(Pointer pointer) {
        Point waiting = overlappingTap;
        overlappingTap = null;
        if (waiting == null || pointer.phase() != Pointer.Phase.UP) {
            return false;
        }
        selection.moveTo(waiting.cell(size), false);
        return true;
    }

    private void takeWholeClue(Press held) {
        int cell = held.at.cell(size);
        List<Clue> clues = selection.cluesAt(cell);
        Clue chosen = clues.isEmpty() ? null : clues.get(0);
        for (Clue clue : clues) {
            if (clue instanceof Seal && Point.cornerOf(size, clue.firstCell()).distanceTo(held.at) <= SEAL_RADIUS) {
                chosen = clue;
            }
        }
        held.wholeClues = true;
        List<Integer> cells = new ArrayList<>(held.kept);
        if (chosen != null) {
            selection.prefer(chosen);
            cells.addAll(chosen.cells());
        }
        selection.set(cells, cell);
    }

    private void take(Press held, List<Integer> crossed) {
        List<Integer> cells = new ArrayList<>(held.kept);
        for (int cell : crossed) {
            List<Clue> clues = selection.cluesAt(cell);
            boolean caged = held.wholeClues && !clues.isEmpty() && !(clues.get(0) instanceof Seal);
            cells.addAll(caged ? clues.get(0).cells() : List.of(cell));
        }
        selection.set(cells, crossed.get(crossed.size() - 1));
    }
}
