package brassatlas.solver.generate;

import java.util.ArrayList;
import java.util.List;

/**
 * Cells of two parallel lines that hold the same digits, so that swapping them across gives another Latin square.
 *
 * @param cells those in the first line
 * @param offset from each of them to its partner in the second line
 */
record DigitSwap(List<Integer> cells, int offset) {
    /** The smallest swap that exchanges these two cells of one row or one column. */
    static DigitSwap through(int size, int[] square, int cell, int partner) {
        boolean betweenRows = cell % size == partner % size;
        int start = betweenRows ? cell - cell % size : cell % size;
        int stride = betweenRows ? 1 : size;
        int offset = partner - cell;
        List<Integer> cells = new ArrayList<>();
        int at = cell;
        do {
            cells.add(at);
            int incoming = square[at + offset];
            at = start;
            while (square[at] != incoming) {
                at += stride;
            }
        } while (at != cell);
        return new DigitSwap(cells, offset);
    }

    int[] appliedTo(int[] square) {
        int[] swapped = square.clone();
        for (int cell : cells) {
            swapped[cell] = square[cell + offset];
            swapped[cell + offset] = square[cell];
        }
        return swapped;
    }
}
