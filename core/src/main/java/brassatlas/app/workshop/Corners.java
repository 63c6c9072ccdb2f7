package brassatlas.app.workshop;

import brassatlas.input.Direction;
import brassatlas.input.Point;
import brassatlas.scan.grid.PixelPoint;
import brassatlas.scan.grid.Quad;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Four corners that the player moves over a picture. Each place is given in shares of its width and height. */
public final class Corners {
    private static final double FIRST_SPAN = 0.7;
    /** A finger this near takes hold of a corner where it is, and so need not cover it. */
    private static final double REACH = 0.15;

    /** A finger that stays this near to where it came down has tapped. */
    private static final double SLIP = 0.01;

    private static final double STEP = 0.01;
    private static final int LONG_STEP = 5;
    private static final int NONE = -1;

    private final Photo photo;
    private final List<Point> places = new ArrayList<>();
    private int held = NONE;
    private Point grip = new Point(0, 0);
    private @Nullable Point tapped;

    /** A square in the middle of the picture. */
    Corners(Photo photo) {
        this.photo = photo;
        double half = FIRST_SPAN / 2 * Math.min(photo.width(), photo.height());
        double x = half / photo.width();
        double y = half / photo.height();
        places.addAll(List.of(
                new Point(0.5 - x, 0.5 - y),
                new Point(0.5 + x, 0.5 - y),
                new Point(0.5 + x, 0.5 + y),
                new Point(0.5 - x, 0.5 + y)));
    }

    /** Round a grid that has been found. */
    Corners(Backdrop grid) {
        this(grid.photo());
        List<PixelPoint> rim = grid.lattice().rim().corners();
        for (int corner = 0; corner < rim.size(); corner++) {
            put(corner, rim.get(corner).x() / photo.width(), rim.get(corner).y() / photo.height());
        }
    }

    public Photo photo() {
        return photo;
    }

    /** Clockwise from the top left, until they are moved. */
    public List<Point> places() {
        return List.copyOf(places);
    }

    /** Takes hold of the nearest corner. One that is out of reach comes to the finger. */
    public void press(Point at) {
        held = 0;
        for (int corner = 1; corner < places.size(); corner++) {
            held = at.distanceTo(places.get(corner)) < at.distanceTo(places.get(held)) ? corner : held;
        }
        Point place = at.distanceTo(places.get(held)) < REACH ? places.get(held) : at;
        grip = new Point(place.x() - at.x(), place.y() - at.y());
        tapped = at;
        drag(at);
    }

    /** Tells whether a corner is held. */
    public boolean drag(Point to) {
        if (held != NONE) {
            tapped = tapped != null && tapped.distanceTo(to) < SLIP ? tapped : null;
            put(held, to.x() + grip.x(), to.y() + grip.y());
        }
        return held != NONE;
    }

    /** A tap brings the corner to itself, so that nobody has to drag. */
    public void release() {
        if (held != NONE && tapped != null) {
            put(held, tapped.x(), tapped.y());
        }
        held = NONE;
    }

    public void step(int corner, Direction direction, boolean far) {
        double length = far ? LONG_STEP * STEP : STEP;
        put(
                corner,
                places.get(corner).x() + length * direction.dx(),
                places.get(corner).y() + length * direction.dy());
    }

    List<PixelPoint> inPixels() {
        List<PixelPoint> pixels = new ArrayList<>();
        for (Point place : places) {
            pixels.add(new PixelPoint(place.x() * photo.width(), place.y() * photo.height()));
        }
        return pixels;
    }

    Backdrop backdrop() {
        List<PixelPoint> at = inPixels();
        return Backdrop.within(photo, new Quad(at.get(0), at.get(1), at.get(2), at.get(3)));
    }

    private void put(int corner, double x, double y) {
        places.set(corner, new Point(Math.max(0, Math.min(1, x)), Math.max(0, Math.min(1, y))));
    }
}
