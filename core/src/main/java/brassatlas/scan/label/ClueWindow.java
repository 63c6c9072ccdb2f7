package brassatlas.scan.label;

/**
 * Where a clue can be written, as a window on the board. Lengths are in cells, from the top left corner of a cell.
 */
public enum ClueWindow {
    /** A cage's label, along the top of its first cell. */
    LABEL(0, -0.06, -0.04, 80, Strip.WIDTH),
    /** A seal's label, on the corner itself. */
    SEAL(1, -0.37, -0.265, 76, 56),
    /** A printed digit in the middle of the cell. */
    DIGIT(2, 0.045, 0.045, 44, 40);

    /** Which set of the network's outputs reads it. */
    public final int head;

    public final double left;
    public final double top;
    public final double pixelsPerCell;

    /** How many of a strip's columns it fills. */
    public final int columns;

    ClueWindow(int head, double left, double top, double pixelsPerCell, int columns) {
        this.head = head;
        this.left = left;
        this.top = top;
        this.pixelsPerCell = pixelsPerCell;
        this.columns = columns;
    }
}
