package brassatlas.puzzle;

import java.util.ArrayList;
import java.util.List;

/** A row or a column; {@code index} counts from 0. */
public record Line(Axis axis, int index) {
    /** The way that a line runs. */
    public enum Axis {
        ROW,
        COLUMN
    }

    public static Line row(int index) {
        return new Line(Axis.ROW, index);
    }

    public static Line column(int index) {
        return new Line(Axis.COLUMN, index);
    }

    /** The rows, then the columns. */
    public static List<Line> all(int size) {
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < 2 * size; i++) {
            lines.add(i < size ? row(i) : column(i - size));
        }
        return lines;
    }

    /** The cell's row, then its column. */
    public static List<Line> through(int size, int cell) {
        return List.of(row(cell / size), column(cell % size));
    }

    /** Whether two different cells stand in one row or one column. */
    public static boolean shared(int size, int cell, int other) {
        return cell != other && (cell / size == other / size || cell % size == other % size);
    }

    public boolean contains(int size, int cell) {
        return index == (axis == Axis.ROW ? cell / size : cell % size);
    }

    /** The cell at this position along the line. */
    public int cell(int size, int position) {
        return axis == Axis.ROW ? index * size + position : position * size + index;
    }

    public List<Integer> cells(int size) {
        List<Integer> cells = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            cells.add(cell(size, i));
        }
        return cells;
    }
}
