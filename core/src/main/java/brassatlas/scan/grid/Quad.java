package brassatlas.scan.grid;

import java.util.List;

/** A square as a camera sees it, with its corners in clockwise order. */
public record Quad(PixelPoint first, PixelPoint second, PixelPoint third, PixelPoint fourth) {
    static Quad box(double left, double top, double right, double bottom) {
        return new Quad(
                new PixelPoint(left, top),
                new PixelPoint(right, top),
                new PixelPoint(right, bottom),
                new PixelPoint(left, bottom));
    }

    /** The largest that has its corners among these points, which may come in any order. */
    public static Quad within(List<PixelPoint> points) {
        return new Hull(points).largestQuad();
    }

    public List<PixelPoint> corners() {
        return List.of(first, second, third, fourth);
    }

    /** Where a point of the unit square is seen. */
    public PixelPoint at(double u, double v) {
        // Each corner's weight is inverse to its distance from the camera, as is the triangle that leaves it out.
        double a = second.turn(third, fourth) * (1 - u) * (1 - v);
        double b = third.turn(fourth, first) * u * (1 - v);
        double c = fourth.turn(first, second) * u * v;
        double d = first.turn(second, third) * (1 - u) * v;
        double sum = a + b + c + d;
        return new PixelPoint(
                (a * first.x() + b * second.x() + c * third.x() + d * fourth.x()) / sum,
                (a * first.y() + b * second.y() + c * third.y() + d * fourth.y()) / sum);
    }

    double area() {
        return (first.turn(second, third) + first.turn(third, fourth)) / 2;
    }

    double side() {
        return Math.sqrt(area());
    }

    /** Whether a square could look like this from a place where its labels can be read. */
    boolean isSquarish() {
        List<PixelPoint> corners = corners();
        for (int i = 0; i < 4; i++) {
            PixelPoint next = corners.get((i + 1) % 4);
            double length = corners.get(i).distanceTo(next) / side();
            if (!(length > 0.6
                    && length < 1.55
                    && corners.get(i).turn(next, corners.get((i + 2) % 4)) > 0.55 * area())) {
                return false;
            }
        }
        return true;
    }

    boolean contains(PixelPoint point) {
        return first.turn(second, point) > 0
                && second.turn(third, point) > 0
                && third.turn(fourth, point) > 0
                && fourth.turn(first, point) > 0;
    }

    /** Whether each corner is within {@code reach} of the other's. */
    boolean isNear(Quad other, double reach) {
        for (int i = 0; i < 4; i++) {
            if (corners().get(i).distanceTo(other.corners().get(i)) > reach) {
                return false;
            }
        }
        return true;
    }

    /** The same corners, beginning with the side that runs most nearly from left to right. */
    Quad upright() {
        Quad best = this;
        List<PixelPoint> all = corners();
        for (int turn = 1; turn < 4; turn++) {
            Quad turned =
                    new Quad(all.get(turn), all.get((turn + 1) % 4), all.get((turn + 2) % 4), all.get((turn + 3) % 4));
            best = turned.rightward() > best.rightward() ? turned : best;
        }
        return best;
    }

    private double rightward() {
        return (second.x() - first.x()) / first.distanceTo(second);
    }
}
