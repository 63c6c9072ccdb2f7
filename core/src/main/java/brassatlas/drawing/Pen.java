package brassatlas.drawing;

import static brassatlas.drawing.BoardLayout.CELL;

import java.util.List;

/** Gathers the straight runs of one path. */
final class Pen {
    private final StringBuilder data = new StringBuilder();

    /** One run through the points, given as x and y in turn. */
    Pen run(int... points) {
        for (int i = 0; i < points.length; i += 2) {
            data.append(i == 0 ? 'M' : 'L').append(points[i]).append(' ').append(points[i + 1]);
        }
        return this;
    }

    Pen polygon(int... points) {
        run(points).data.append('Z');
        return this;
    }

    Pen box(int x, int y, int halfWidth, int halfHeight) {
        int left = x - halfWidth;
        int right = x + halfWidth;
        return polygon(left, y - halfHeight, right, y - halfHeight, right, y + halfHeight, left, y + halfHeight);
    }

    /** The edge of a cell whose corner is the origin, drawn in by {@code inset}. */
    Pen frame(int inset) {
        return box(CELL / 2, CELL / 2, CELL / 2 - inset, CELL / 2 - inset);
    }

    Pen zigzag(int left, int right, int y) {
        for (int x = left, rise = 2; x + 5 <= right; x += 5, rise = -rise) {
            run(x, y + rise, x + 5, y - rise);
        }
        return this;
    }

    /** The edge of a group of cells, drawn in by {@code inset}. */
    Pen outline(int size, List<Integer> cells, int inset) {
        int reach = CELL / 2 - inset;
        for (int cell : cells) {
            int x = cell % size;
            int y = cell / size;
            // Each side in turn: (dx, dy) points out through it, and (-dy, dx) along it.
            for (int side = 0; side < 4; side++) {
                int dx = side % 2 * (2 - side);
                int dy = (1 - side % 2) * (side - 1);
                if (!holds(size, cells, x + dx, y + dy)) {
                    int[] ends = new int[4];
                    for (int way = -1; way <= 1; way += 2) {
                        boolean goesOn = holds(size, cells, x - way * dy, y + way * dx);
                        boolean turnsOut = goesOn && holds(size, cells, x - way * dy + dx, y + way * dx + dy);
                        int along = way * (turnsOut ? CELL / 2 + inset : goesOn ? CELL / 2 : reach);
                        ends[way + 1] = x * CELL + CELL / 2 + dx * reach - dy * along;
                        ends[way + 2] = y * CELL + CELL / 2 + dy * reach + dx * along;
                    }
                    run(ends);
                }
            }
        }
        return this;
    }

    Graphic.Path path(Ink ink, int width) {
        return new Graphic.Path(ink, data.toString(), width);
    }

    private static boolean holds(int size, List<Integer> cells, int x, int y) {
        return x >= 0 && x < size && cells.contains(y * size + x);
    }
}
