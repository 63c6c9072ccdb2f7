package brassatlas.charts.press;

/** A rectangle on a page. */
record Area(float left, float top, float width, float height) {
    /** The strip of that height which starts {@code down} from the top. */
    Area strip(float down, float stripHeight) {
        return new Area(left, top + down, width, stripHeight);
    }

    /** What lies between two strips of those heights at the top and the bottom. */
    Area between(float above, float below) {
        return strip(above, height - above - below);
    }
}
