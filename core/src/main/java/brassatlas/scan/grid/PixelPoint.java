package brassatlas.scan.grid;

/** A place in a picture, in pixels from its top left corner. */
public record PixelPoint(double x, double y) {
    double distanceTo(PixelPoint other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }

    /** Twice the area of the triangle, positive where the way from here through both turns clockwise. */
    double turn(PixelPoint second, PixelPoint third) {
        return (second.x - x) * (third.y - y) - (second.y - y) * (third.x - x);
    }

    PixelPoint towards(PixelPoint other, double share) {
        return new PixelPoint(x + (other.x - x) * share, y + (other.y - y) * share);
    }
}
