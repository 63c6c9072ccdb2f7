package brassatlas.app.play;

import brassatlas.input.Point;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which seal is being inspected, if any. */
public final class Inspection {
    /** How near to its centre, in cells, a tap picks a seal. */
    private static final double TAP_RADIUS = 0.33;

    private final Puzzle puzzle;
    private @Nullable Seal seal;

    /** Where the round of the cursor's seals began. */
    private @Nullable Seal first;

    public Inspection(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    public Optional<Seal> seal() {
        return Optional.ofNullable(seal);
    }

    public boolean isOn() {
        return seal != null;
    }

    /** Picks the cell's next seal, or the nearest where it has none. */
    public void next(int cell) {
        List<Seal> own = new ArrayList<>(puzzle.seals());
        own.removeIf(candidate -> !candidate.cells().contains(cell));
        seal = own.isEmpty()
                ? nearest(Point.middleOf(puzzle.size(), cell))
                : own.get((own.indexOf(seal) + 1) % own.size());
    }

    /** Inspect seal was pressed: it goes once round the cell's seals, and then switches off. */
    void press(int cell) {
        boolean wasOn = isOn();
        next(cell);
        if (!wasOn) {
            first = seal;
        } else if (Objects.equals(seal, first)) {
            close();
        }
    }

    /** Keeps the seal while the cursor stays on one of its cells. */
    void follow(int cell) {
        if (seal != null && !seal.cells().contains(cell)) {
            next(cell);
        }
        first = seal;
    }

    /** Returns whether the tap was on a seal, which is then picked. */
    public boolean pickAt(Point tap) {
        Seal nearest = nearest(tap);
        boolean hit = distance(nearest, tap) <= TAP_RADIUS;
        if (hit) {
            seal = nearest;
            first = nearest;
        }
        return hit;
    }

    /** Returns whether it was on. */
    public boolean close() {
        boolean wasOn = isOn();
        seal = null;
        return wasOn;
    }

    private Seal nearest(Point point) {
        Seal nearest = puzzle.seals().get(0);
        for (Seal other : puzzle.seals()) {
            if (distance(other, point) < distance(nearest, point)) {
                nearest = other;
            }
        }
        return nearest;
    }

    private double distance(Seal from, Point point) {
        return Point.cornerOf(puzzle.size(), from.firstCell()).distanceTo(point);
    }
}
