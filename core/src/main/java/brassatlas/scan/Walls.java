package brassatlas.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Which inner edges of a grid are walls. Edge {@code 2 * cell} is right of a cell, and the next is below it. */
final class Walls {
    private final int size;
    private final boolean[] walls;

    Walls(int size, IntPredicate isWall) {
        this.size = size;
        walls = new boolean[2 * size * size];
        for (int edge = 0; edge < walls.length; edge++) {
            walls[edge] = isInner(size, edge) && isWall.test(edge);
        }
    }

    static List<Integer> innerEdges(int size) {
        List<Integer> edges = new ArrayList<>();
        for (int edge = 0; edge < 2 * size * size; edge++) {
            if (isInner(size, edge)) {
                edges.add(edge);
            }
        }
        return edges;
    }

    private static boolean isInner(int size, int edge) {
        return (edge % 2 == 0 ? edge / 2 % size : edge / 2 / size) < size - 1;
    }

    /** The cell on the far side of an edge. */
    static int beyond(int size, int edge) {
        return edge / 2 + (edge % 2 == 0 ? 1 : size);
    }

    boolean has(int edge) {
        return walls[edge];
    }

    Walls with(int changed, boolean wall) {
        return new Walls(size, edge -> edge == changed ? wall : walls[edge]);
    }

    /** For each cell, the first of the cells that it can reach without crossing a wall. */
    int[] firstCells() {
        int[] firsts = new int[size * size];
        for (int cell = 0; cell < firsts.length; cell++) {
            firsts[cell] = cell;
        }
        for (int edge = 0; edge < walls.length; edge++) {
            if (!walls[edge] && isInner(size, edge)) {
                int one = first(firsts, edge / 2);
                int other = first(firsts, beyond(size, edge));
                firsts[Math.max(one, other)] = Math.min(one, other);
            }
        }
        for (int cell = 0; cell < firsts.length; cell++) {
            firsts[cell] = firsts[firsts[cell]];
        }
        return firsts;
    }

    private static int first(int[] firsts, int cell) {
        return firsts[cell] == cell ? cell : first(firsts, firsts[cell]);
    }

    /** The cells of each walled region, all in reading order. */
    List<List<Integer>> regions() {
        int[] firsts = firstCells();
        List<List<Integer>> regions = new ArrayList<>();
        for (int cell = 0; cell < firsts.length; cell++) {
            regions.add(new ArrayList<>());
            regions.get(firsts[cell]).add(cell);
        }
        regions.removeIf(List::isEmpty);
        return regions;
    }
}
