package brassatlas.input;

import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;

/** Follows pointers over a board, and tells when a stroke is complete. A cancelled stroke leaves nothing behind. */
public final class StrokeMachine {
    /** A cell's middle part is a circle, so a diagonal passes its neighbours with room to wobble. */
    private static final double MIDDLE_RADIUS = 0.4;

    private static final int TRAIL_LENGTH = 200;

    private final int size;
    private final List<Integer> pointersDown = new ArrayList<>();
    private final List<Integer> cells = new ArrayList<>();
    private final List<Point> trail = new ArrayList<>();
    private int strokePointer;

    public StrokeMachine(int size) {
        this.size = size;
    }

    public boolean isActive() {
        return !cells.isEmpty();
    }

    /** The cells of the stroke under way, in the order that it took them. */
    public List<Integer> cells() {
        return List.copyOf(cells);
    }

    /** The latest points of the stroke under way. */
    public List<Point> trail() {
        return List.copyOf(trail);
    }

    /** Returns the cells of the stroke that this report completes, or none. */
    public List<Integer> accept(Pointer pointer) {
        boolean ours = isActive() && pointer.id() == strokePointer;
        if (pointer.phase() == Pointer.Phase.DOWN) {
            press(pointer);
            return List.of();
        }
        if (ours && pointer.phase() != Pointer.Phase.LOST) {
            extendTo(pointer.at());
        }
        if (pointer.phase() == Pointer.Phase.MOVE) {
            return List.of();
        }
        pointersDown.remove(Integer.valueOf(pointer.id()));
        List<Integer> completed = ours && pointer.phase() == Pointer.Phase.UP ? cells() : List.of();
        if (ours) {
            cancel();
        }
        return completed;
    }

    /** Returns whether there was a stroke to cancel. */
    public boolean cancel() {
        boolean wasActive = isActive();
        cells.clear();
        trail.clear();
        return wasActive;
    }

    private void press(Pointer pointer) {
        boolean interrupted = cancel();
        if (pointer.first() && !interrupted) {
            // A release can go unreported, for example behind a dialog; it must not block strokes for ever.
            pointersDown.clear();
        }
        if (pointersDown.isEmpty() && pointer.first() && pointer.at().isOnBoard(size)) {
            strokePointer = pointer.id();
            cells.add(pointer.at().cell(size));
            trail.add(pointer.at());
        }
        pointersDown.add(pointer.id());
    }

    private void extendTo(Point to) {
        Point from = trail.get(trail.size() - 1);
        List<Integer> crossed = Lists.indices(
                size * size, cell -> !cells.contains(cell) && passesNear(from, to, Point.middleOf(size, cell)));
        crossed.sort(
                (a, b) -> from.distanceTo(Point.middleOf(size, a)) < from.distanceTo(Point.middleOf(size, b)) ? -1 : 1);
        cells.addAll(crossed);
        trail.add(to);
        if (trail.size() > TRAIL_LENGTH) {
            trail.remove(0);
        }
    }

    private static boolean passesNear(Point from, Point to, Point middle) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double lengthSquared = dx * dx + dy * dy;
        double projected = (middle.x() - from.x()) * dx + (middle.y() - from.y()) * dy;
        double share = lengthSquared == 0 ? 0 : Math.max(0, Math.min(1, projected / lengthSquared));
        return new Point(from.x() + share * dx, from.y() + share * dy).distanceTo(middle) <= MIDDLE_RADIUS;
    }
}
