package brassatlas.solver.generate;

import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts a set of cells into connected shapes. A shape of one cell is a given. */
final class Partitioner {
    static final int UNTIED = -1;

    private final int size;
    private final SeededRandom random;
    private final int[] ties;
    private final int[][] neighbours;
    private final boolean[] free;
    private final int[] freeNeighbours;

    /** @param ties for each cell, a neighbour that must share its shape, or {@link #UNTIED} */
    Partitioner(int size, int[] ties, SeededRandom random) {
        this.size = size;
        this.random = random;
        this.ties = ties;
        free = new boolean[size * size];
        freeNeighbours = new int[size * size];
        neighbours = new int[size * size][];
        for (int cell = 0; cell < neighbours.length; cell++) {
            neighbours[cell] = findNeighbours(cell);
        }
    }

    int anyNeighbour(int cell) {
        return neighbours[cell][random.below(neighbours[cell].length)];
    }

    /** @param areaWeights how often to aim for a shape of each area; its last index is the largest area allowed */
    List<List<Integer>> cut(List<Integer> cells, int[] areaWeights) {
        for (int cell : cells) {
            setFree(cell, true);
        }
        List<List<Integer>> shapes = new ArrayList<>();
        List<Integer> stranded = new ArrayList<>();
        // Starting in the tightest nook strands few cells.
        for (int start = tightest(cells); start >= 0; start = tightest(cells)) {
            int area = random.weighted(areaWeights);
            List<Integer> shape = grow(start, area);
            if (shape.size() == 1 && area > 1) {
                stranded.add(start);
            } else {
                shapes.add(shape);
            }
        }
        for (int cell : stranded) {
            adopt(cell, shapes, areaWeights.length - 1);
        }
        return shapes;
    }

    private int tightest(List<Integer> cells) {
        int best = -1;
        int count = cells.size();
        int from = random.below(count);
        for (int i = from; i < from + count; i++) {
            int cell = cells.get(i < count ? i : i - count);
            if (free[cell] && (best < 0 || freeNeighbours[cell] < freeNeighbours[best])) {
                best = cell;
            }
        }
        return best;
    }

    private List<Integer> grow(int start, int area) {
        List<Integer> shape = new ArrayList<>(area + 1);
        for (int next = start; next >= 0; next = extension(shape, area - shape.size())) {
            shape.add(next);
            setFree(next, false);
            if (ties[next] != UNTIED) {
                shape.add(ties[next]);
                setFree(ties[next], false);
            }
        }
        return shape;
    }

    /** A random free cell beside the shape, or -1. */
    private int extension(List<Integer> shape, int room) {
        int chosen = -1;
        int seen = 0;
        for (int i = 0; i < shape.size() && room > 0; i++) {
            for (int cell : neighbours[shape.get(i)]) {
                if (free[cell] && (room > 1 || ties[cell] == UNTIED) && random.oneIn(++seen)) {
                    chosen = cell;
                }
            }
        }
        return chosen;
    }

    /** Gives a stranded cell to the smallest shape beside it that has room. */
    private void adopt(int cell, List<List<Integer>> shapes, int largestArea) {
        List<Integer> host = null;
        for (List<Integer> shape : shapes) {
            if (shape.size() < (host == null ? largestArea : host.size()) && touches(shape, cell)) {
                host = shape;
            }
        }
        if (host == null) {
            host = new ArrayList<>();
            shapes.add(host);
        }
        host.add(cell);
    }

    private boolean touches(List<Integer> shape, int cell) {
        for (int neighbour : neighbours[cell]) {
            if (shape.contains(neighbour)) {
                return true;
            }
        }
        return false;
    }

    private void setFree(int cell, boolean isFree) {
        free[cell] = isFree;
        for (int neighbour : neighbours[cell]) {
            freeNeighbours[neighbour] += isFree ? 1 : -1;
        }
    }

    private int[] findNeighbours(int cell) {
        int[] found = new int[4];
        int count = 0;
        for (int other : new int[] {cell - size, cell - 1, cell + 1, cell + size}) {
            if (other >= 0 && other < size * size && Line.shared(size, cell, other)) {
                found[count++] = other;
            }
        }
        return Arrays.copyOf(found, count);
    }
}
