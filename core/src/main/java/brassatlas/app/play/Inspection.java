package brassatlas.app.play;

import brassatlas.input.Point;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The seal that is being inspected.
 *
 * @param first where the round of the cursor's seals began
 */
public record Inspection(Puzzle puzzle, Seal seal, Seal first) {
    /** How near to its centre, in cells, a tap picks a seal. */
    private static final double TAP_RADIUS = 0.33;

    /** Inspect seal goes once round the cell's seals, and then switches off. */
    public static @Nullable Inspection afterPress(@Nullable Inspection current, Puzzle puzzle, int cell) {
        Seal next = next(puzzle, cell, current == null ? null : current.seal);
        if (current == null) {
            return new Inspection(puzzle, next, next);
        }
        return next.equals(current.first) ? null : new Inspection(puzzle, next, current.first);
    }

    /** A tap on a seal picks it. */
    public Inspection afterTap(Point tap) {
        Seal nearest = nearest(puzzle, tap);
        return distance(puzzle, nearest, tap) <= TAP_RADIUS ? new Inspection(puzzle, nearest, nearest) : this;
    }

    /** The seal stays while the cursor is on one of its cells. */
    Inspection afterMoveTo(int cell) {
        Seal next = seal.cells().contains(cell) ? seal : next(puzzle, cell, null);
        return new Inspection(puzzle, next, next);
    }

    /** The cell's next seal, or the nearest where it has none. */
    private static Seal next(Puzzle puzzle, int cell, @Nullable Seal after) {
        List<Seal> own = new ArrayList<>(puzzle.seals());
        own.removeIf(candidate -> !candidate.cells().contains(cell));
        return own.isEmpty()
                ? nearest(puzzle, Point.middleOf(puzzle.size(), cell))
                : own.get((own.indexOf(after) + 1) % own.size());
    }

    private static Seal nearest(Puzzle puzzle, Point point) {
        Seal nearest = puzzle.seals().get(0);
        for (Seal other : puzzle.seals()) {
            if (distance(puzzle, other, point) < distance(puzzle, nearest, point)) {
                nearest = other;
            }
        }
        return nearest;
    }

    private static double distance(Puzzle puzzle, Seal from, Point point) {
        return Point.cornerOf(puzzle.size(), from.firstCell()).distanceTo(point);
    }
}
