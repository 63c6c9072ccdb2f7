package brassatlas.solver.hint;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Sets of cells as arrays, which the search reads far more often than it makes them. */
final class Cells {
    private Cells() {}

    static int[] of(List<Integer> cells) {
        int[] array = new int[cells.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = cells.get(i);
        }
        return array;
    }

    static int[] of(Line line, int size) {
        int[] cells = new int[size];
        for (int i = 0; i < size; i++) {
            cells[i] = line.cell(size, i);
        }
        return cells;
    }

    static int[] upTo(int count) {
        int[] cells = new int[count];
        for (int cell = 0; cell < count; cell++) {
            cells[cell] = cell;
        }
        return cells;
    }

    static List<Integer> list(int[] cells) {
        return where(cells, cell -> true);
    }

    static List<Integer> where(int[] cells, IntPredicate test) {
        List<Integer> list = new ArrayList<>();
        for (int cell : cells) {
            if (test.test(cell)) {
                list.add(cell);
            }
        }
        return list;
    }

    /** The place of a cell among these, or -1. */
    static int indexOf(int[] cells, int cell) {
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] == cell) {
                return i;
            }
        }
        return -1;
    }

    static int[] union(int[] first, int[] second) {
        int count = first.length;
        for (int cell : second) {
            count += indexOf(first, cell) < 0 ? 1 : 0;
        }
        int[] both = Arrays.copyOf(first, count);
        for (int i = 0, at = first.length; at < count; i++) {
            if (indexOf(first, second[i]) < 0) {
                both[at++] = second[i];
            }
        }
        return both;
    }

    static int count(int[] cells, IntPredicate test) {
        int count = 0;
        for (int cell : cells) {
            count += test.test(cell) ? 1 : 0;
        }
        return count;
    }

    /** Whether any of these digit sets holds a digit. */
    static boolean any(int[] sets) {
        for (int set : sets) {
            if (set != Digits.NONE) {
                return true;
            }
        }
        return false;
    }

    /** All the digits that any of the cells has in {@code sets}. */
    static int digitsIn(int[] cells, int[] sets) {
        int digits = Digits.NONE;
        for (int cell : cells) {
            digits |= sets[cell];
        }
        return digits;
    }

    static boolean anyChanged(int[] cells, int[] changedAt, int since) {
        for (int cell : cells) {
            if (changedAt[cell] > since) {
                return true;
            }
        }
        return false;
    }
}
