package brassatlas.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Sets of cells, as cages are made of. */
public final class Shapes {
    private Shapes() {}

    public static List<Integer> allCells(int size) {
        return Lists.indices(size * size, cell -> true);
    }

    /** The inner corners, each as the cell north-west of it. */
    public static List<Integer> corners(int size) {
        return Lists.indices(size * (size - 1), cell -> cell % size < size - 1);
    }

    public static boolean shareAnEdge(int size, int cell, int other) {
        return Math.abs(cell / size - other / size) + Math.abs(cell % size - other % size) == 1;
    }

    /** The connected pieces, each in reading order. The first piece holds the first of the cells. */
    public static List<List<Integer>> pieces(int size, List<Integer> cells) {
        List<List<Integer>> pieces = new ArrayList<>();
        List<Integer> left = new ArrayList<>(cells);
        while (!left.isEmpty()) {
            List<Integer> piece = new ArrayList<>(List.of(left.remove(0)));
            for (int reached = 0; reached < piece.size(); reached++) {
                for (int i = left.size() - 1; i >= 0; i--) {
                    if (shareAnEdge(size, piece.get(reached), left.get(i))) {
                        piece.add(left.remove(i));
                    }
                }
            }
            Collections.sort(piece);
            pieces.add(piece);
        }
        return pieces;
    }

    /** Each shape must be one piece of two cells or more, in reading order, clear of the givens and of the others. */
    static void requireApart(Grid givens, List<List<Integer>> shapes) {
        int[] taken = givens.toArray();
        for (List<Integer> shape : shapes) {
            for (int cell : shape) {
                require(cell >= 0 && cell < taken.length && taken[cell] == 0);
                taken[cell] = 1;
            }
            require(shape.size() > 1 && pieces(givens.size(), shape).get(0).equals(shape));
        }
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException("A cage is misplaced");
        }
    }
}
