package brassatlas.input;

/** A way that the cursor or the focus can move. */
public enum Direction {
    UP(0, -1),
    DOWN(0, 1),
    LEFT(-1, 0),
    RIGHT(1, 0);

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    /** The neighbouring cell, or the same cell at the board's edge. */
    public int from(int size, int cell) {
        int row = cell / size + dy;
        int column = cell % size + dx;
        return row < 0 || row >= size || column < 0 || column >= size ? cell : row * size + column;
    }
}
