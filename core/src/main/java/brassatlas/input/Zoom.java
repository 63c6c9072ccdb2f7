package brassatlas.input;

import java.util.ArrayList;
import java.util.List;

/** Which part of an enlarged board shows. Two fingers spread and slide it; one finger plays as ever. */
public final class Zoom {
    /** So many cells always show across. */
    private static final double FEWEST_CELLS = 3;

    /** Two thumbs that merely overlap move less than this many cells. */
    private static final double PINCH_FROM = 0.25;

    private static final double STEP = 1.8;

    /** {@code grip} is the place on the board where it landed, and {@code at} where it now is in the frame. */
    private record Finger(int id, Point grip, Point at) {}

    private final int size;
    private final List<Finger> fingers = new ArrayList<>();
    private boolean pinching;
    private double scale = 1;
    private double left;
    private double top;

    public Zoom(int size) {
        this.size = size;
    }

    public double scale() {
        return scale;
    }

    /** The place on the board that lies in the frame's top-left corner. */
    public Point corner() {
        return new Point(left, top);
    }

    public boolean isEnlarged() {
        return scale > 1;
    }

    /** Returns the report as the board should hear it: a finger that has pinched is lost, and so enters nothing. */
    public Pointer follow(Pointer pointer) {
        int index = indexOf(pointer.id());
        Point at = inFrame(pointer.at());
        if (pointer.phase() == Pointer.Phase.DOWN) {
            if (pointer.first()) {
                fingers.clear();
                pinching = false;
            }
            if (pointer.at().isOnBoard(size)) {
                fingers.add(new Finger(pointer.id(), pointer.at(), at));
                regrip();
            }
        } else if (index >= 0 && pointer.phase() == Pointer.Phase.MOVE) {
            fingers.set(index, new Finger(pointer.id(), fingers.get(index).grip(), at));
            if (fingers.size() > 1) {
                pinch(fingers.get(0), fingers.get(1));
            }
        } else if (index >= 0) {
            fingers.remove(index);
            regrip();
        }
        return pinching && index >= 0
                ? new Pointer(Pointer.Phase.LOST, pointer.id(), false, pointer.at(), false)
                : pointer;
    }

    /** Enlarges the board about the cell, or shows it whole again. */
    public void toggle(int cell) {
        place(isEnlarged() ? 1 : STEP, Point.middleOf(size, cell), new Point(size / 2.0, size / 2.0));
    }

    public void showAll() {
        place(1, corner(), corner());
    }

    /** Changes the scale by a factor, keeping one place on the board where it is. */
    public void magnify(double factor, Point about) {
        place(scale * factor, about, inFrame(about));
    }

    /** Slides the view by so many cells of the whole board's size. */
    public void slide(double dx, double dy) {
        place(scale, corner(), new Point(-dx, -dy));
    }

    /** Slides the view as little as shows the cell and the edge of its neighbours. */
    public void reveal(int cell) {
        Point middle = Point.middleOf(size, cell);
        Point at = inFrame(middle);
        double margin = 0.8 * scale;
        place(scale, middle, new Point(within(at.x(), margin, size - margin), within(at.y(), margin, size - margin)));
    }

    private void pinch(Finger one, Finger other) {
        pinching |=
                one.at().distanceTo(inFrame(one.grip())) + other.at().distanceTo(inFrame(other.grip())) > PINCH_FROM;
        double apart = one.grip().distanceTo(other.grip());
        if (pinching && apart > 0) {
            place(
                    one.at().distanceTo(other.at()) / apart,
                    between(one.grip(), other.grip()),
                    between(one.at(), other.at()));
        }
    }

    /** Whenever a finger comes or goes, the others hold what now lies under them. */
    private void regrip() {
        fingers.replaceAll(finger -> new Finger(
                finger.id(),
                new Point(left + finger.at().x() / scale, top + finger.at().y() / scale),
                finger.at()));
    }

    /** Brings a place on the board as near to a place in the frame as leaves no part of the frame empty. */
    private void place(double wantedScale, Point onBoard, Point inFrame) {
        scale = within(wantedScale, 1, Math.max(STEP, size / FEWEST_CELLS));
        left = within(onBoard.x() - inFrame.x() / scale, 0, size - size / scale);
        top = within(onBoard.y() - inFrame.y() / scale, 0, size - size / scale);
    }

    private Point inFrame(Point onBoard) {
        return new Point((onBoard.x() - left) * scale, (onBoard.y() - top) * scale);
    }

    private int indexOf(int id) {
        int index = fingers.size() - 1;
        while (index >= 0 && fingers.get(index).id() != id) {
            index--;
        }
        return index;
    }

    private static Point between(Point one, Point other) {
        return new Point((one.x() + other.x()) / 2, (one.y() + other.y()) / 2);
    }

    private static double within(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
