package brassatlas.scan.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Where a grid lies in a picture. Each corner of each cell has a place of its own, so the page may bend.
 *
 * @param nodes the {@code size + 1} corners along each line, in reading order
 */
public record Lattice(int size, List<PixelPoint> nodes) {
    /** Places the corners of cells. */
    interface Placer {
        PixelPoint place(int column, int row);
    }

    public Lattice {
        nodes = List.copyOf(nodes);
    }

    static Lattice of(int size, Placer placer) {
        List<PixelPoint> nodes = new ArrayList<>();
        for (int row = 0; row <= size; row++) {
            for (int column = 0; column <= size; column++) {
                nodes.add(placer.place(column, row));
            }
        }
        return new Lattice(size, nodes);
    }

    private PixelPoint node(int column, int row) {
        return nodes.get(row * (size + 1) + column);
    }

    /** The place of a point that is given in cells. It may lie beyond the rim. */
    public PixelPoint at(double x, double y) {
        int column = Math.max(0, Math.min(size - 1, (int) x));
        int row = Math.max(0, Math.min(size - 1, (int) y));
        PixelPoint upper = node(column, row).towards(node(column + 1, row), x - column);
        PixelPoint lower = node(column, row + 1).towards(node(column + 1, row + 1), x - column);
        return upper.towards(lower, y - row);
    }

    /** The same grid, read from its next corner clockwise. */
    public Lattice turned() {
        return of(size, (column, row) -> node(size - row, column));
    }

    public Quad rim() {
        return new Quad(node(0, 0), node(size, 0), node(size, size), node(0, size));
    }

    /** The outline of a square of cells. */
    public Quad square(double left, double top, double side) {
        return new Quad(at(left, top), at(left + side, top), at(left + side, top + side), at(left, top + side));
    }

    /** Exactly straight and level where most of it nearly is, as in a screenshot. Otherwise the same. */
    Lattice levelled() {
        double[] xs = new double[size + 1];
        double[] ys = new double[size + 1];
        for (int line = 0; line <= size; line++) {
            double[] across = new double[size + 1];
            double[] down = new double[size + 1];
            for (int along = 0; along <= size; along++) {
                across[along] = node(line, along).x();
                down[along] = node(along, line).y();
            }
            Arrays.sort(across);
            Arrays.sort(down);
            xs[line] = across[size / 2];
            ys[line] = down[size / 2];
        }
        Lattice level = of(size, (column, row) -> new PixelPoint(xs[column], ys[row]));
        int near = 0;
        for (int i = 0; i < nodes.size(); i++) {
            near += nodes.get(i).distanceTo(level.nodes.get(i)) < 0.015 * cellSide() ? 1 : 0;
        }
        return 3 * near >= 2 * nodes.size() ? level : this;
    }

    /** The mean side of a cell, in pixels. */
    public double cellSide() {
        return rim().side() / size;
    }

    /** Whether the middle of either lies within the other. */
    public boolean overlaps(Lattice other) {
        return rim().contains(other.rim().at(0.5, 0.5)) || other.rim().contains(rim().at(0.5, 0.5));
    }

    /** Whether the other lies lower on the page, or level with this and to its right. */
    public boolean comesBefore(Lattice other) {
        Quad rim = rim();
        PixelPoint middle = other.rim().at(0.5, 0.5);
        boolean above = rim.first().turn(rim.second(), middle) < 0;
        boolean below = rim.third().turn(rim.fourth(), middle) < 0;
        return below || (!above && rim.second().turn(rim.third(), middle) < 0);
    }

    /** A flattened piece of a plane, row by row, from a top left corner that is given in cells. */
    int[] sample(Plane plane, double left, double top, double pixelsPerCell, int width, int height) {
        int[] values = new int[width * height];
        // Within a cell, a row of samples is straight. Short runs follow it closely from one cell into the next.
        int run = Math.max(8, (int) (pixelsPerCell / 2));
        for (int row = 0; row < height; row++) {
            double y = top + (row + 0.5) / pixelsPerCell;
            PixelPoint from = at(left + 0.5 / pixelsPerCell, y);
            for (int start = 0; start < width; start += run) {
                int count = Math.min(run, width - start);
                PixelPoint to = at(left + (start + count + 0.5) / pixelsPerCell, y);
                plane.sample(from, to, values, row * width + start, count);
                from = to;
            }
        }
        return values;
    }
}
