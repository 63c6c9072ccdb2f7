package brassatlas.solver;

import brassatlas.puzzle.Line;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** The lines of one size of grid as numbers, rows first, with their cells ready in arrays. */
final class Lines {
    private static final Lines[] BY_SIZE = new Lines[Puzzle.LARGEST_SIZE + 1];

    static {
        for (int size = 0; size < BY_SIZE.length; size++) {
            BY_SIZE[size] = new Lines(size);
        }
    }

    final int count;
    final int[][] cells;

    /** For each cell, the number of its row. */
    final int[] rowOf;

    /** For each cell, the number of its column, counted on from the rows. */
    final int[] columnOf;

    private final List<Line> named;

    private Lines(int size) {
        count = 2 * size;
        named = Line.all(size);
        cells = new int[count][size];
        rowOf = new int[size * size];
        columnOf = new int[size * size];
        for (int cell = 0; cell < size * size; cell++) {
            rowOf[cell] = cell / size;
            columnOf[cell] = size + cell % size;
            cells[rowOf[cell]][cell % size] = cell;
            cells[columnOf[cell]][cell / size] = cell;
        }
    }

    static Lines of(int size) {
        return BY_SIZE[size];
    }

    /** The cell's row and column, as a set of lines: bit {@code n} stands for line {@code n}. */
    int through(int cell) {
        return 1 << rowOf[cell] | 1 << columnOf[cell];
    }

    Line named(int line) {
        return named.get(line);
    }

    List<Line> allNamed(int lineSet) {
        List<Line> lines = new ArrayList<>();
        for (int rest = lineSet; rest != 0; rest &= rest - 1) {
            lines.add(named(Integer.numberOfTrailingZeros(rest)));
        }
        return lines;
    }
}
