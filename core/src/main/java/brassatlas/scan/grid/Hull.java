package brassatlas.scan.grid;

import java.util.ArrayList;
import java.util.List;

/** The convex outline of some points. */
final class Hull {
    /** Clockwise. */
    private final List<PixelPoint> points = new ArrayList<>();

    Hull(List<PixelPoint> all) {
        List<PixelPoint> sorted = new ArrayList<>(all);
        sorted.sort((a, b) -> a.y() != b.y() ? Double.compare(a.y(), b.y()) : Double.compare(a.x(), b.x()));
        for (int half = 0; half < 2 && !sorted.isEmpty(); half++) {
            int start = points.size();
            for (int i = 0; i < sorted.size(); i++) {
                PixelPoint next = sorted.get(half == 0 ? i : sorted.size() - 1 - i);
                while (points.size() >= start + 2 && fromEnd(2).turn(fromEnd(1), next) <= 0) {
                    points.remove(points.size() - 1);
                }
                points.add(next);
            }
            points.remove(points.size() - 1);
        }
    }

    private PixelPoint fromEnd(int place) {
        return points.get(points.size() - place);
    }

    double area() {
        double twice = 0;
        for (int i = 2; i < points.size(); i++) {
            twice += points.get(0).turn(points.get(i - 1), points.get(i));
        }
        return twice / 2;
    }

    /** It has no area where there are fewer than four corners. */
    Quad largestQuad() {
        Quad best = Quad.box(0, 0, 0, 0);
        int count = points.size();
        for (int from = 0; from < count; from++) {
            for (int to = from + 2; to < count && to + 1 < from + count; to++) {
                Quad quad = new Quad(points.get(from), farthest(from, to), points.get(to), farthest(to, from + count));
                best = quad.area() > best.area() ? quad : best;
            }
        }
        return best.upright();
    }

    /** Of the points between two others, that which is farthest from the line that joins those. */
    private PixelPoint farthest(int from, int to) {
        PixelPoint start = points.get(from);
        PixelPoint end = points.get(to % points.size());
        PixelPoint best = start;
        for (int i = from + 1; i < to; i++) {
            PixelPoint point = points.get(i % points.size());
            best = start.turn(point, end) > start.turn(best, end) ? point : best;
        }
        return best;
    }

    /** The smallest rectangle around it, at any turn. */
    Quad smallestBox() {
        Quad best = boxAlong(1, 0);
        for (int i = 0; i < points.size(); i++) {
            PixelPoint from = points.get(i);
            PixelPoint to = points.get((i + 1) % points.size());
            double length = from.distanceTo(to);
            Quad box = boxAlong((to.x() - from.x()) / length, (to.y() - from.y()) / length);
            best = box.area() < best.area() ? box : best;
        }
        return best.upright();
    }

    private Quad boxAlong(double cos, double sin) {
        double left = Double.MAX_VALUE;
        double top = Double.MAX_VALUE;
        double right = -Double.MAX_VALUE;
        double bottom = -Double.MAX_VALUE;
        for (PixelPoint point : points) {
            PixelPoint turned = turned(point.x(), point.y(), cos, -sin);
            left = Math.min(left, turned.x());
            right = Math.max(right, turned.x());
            top = Math.min(top, turned.y());
            bottom = Math.max(bottom, turned.y());
        }
        return new Quad(
                turned(left, top, cos, sin),
                turned(right, top, cos, sin),
                turned(right, bottom, cos, sin),
                turned(left, bottom, cos, sin));
    }

    private static PixelPoint turned(double x, double y, double cos, double sin) {
        return new PixelPoint(x * cos - y * sin, x * sin + y * cos);
    }
}
