package brassatlas.input;

/** A place on the board in cells from its top-left corner: the middle of the first cell is (0.5, 0.5). */
public record Point(double x, double y) {
    public boolean isOnBoard(int size) {
        return x >= 0 && y >= 0 && x < size && y < size;
    }

    public int cell(int size) {
        return ((int) y) * size + (int) x;
    }

    public static Point middleOf(int size, int cell) {
        int row = cell / size;
        return new Point(cell % size + 0.5, row + 0.5);
    }

    /** The south-east corner of a cell, where its seal would sit. */
    public static Point cornerOf(int size, int cell) {
        int row = cell / size;
        return new Point(cell % size + 1, row + 1);
    }

    public double distanceTo(Point other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }
}
