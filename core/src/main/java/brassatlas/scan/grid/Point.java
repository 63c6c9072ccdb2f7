package brassatlas.scan.grid;

/** A place in a picture, in pixels from its top left corner. */
public record Point(double x, double y) {
    double distanceTo(Point other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }

    /** Twice the area of the triangle, positive where the way from here through both turns clockwise. */
    double turn(Point second, Point third) {
        return (second.x - x) * (third.y - y) - (second.y - y) * (third.x - x);
    }

    Point towards(Point other, double share) {
        return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
    }
}
