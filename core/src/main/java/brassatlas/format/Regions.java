package brassatlas.format;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** Cells that are joined into regions edge by edge. A region becomes a cage, or a given where it has one cell. */
final class Regions {
    private final int[] firstCells;

    Regions(int size) {
        firstCells = new int[size * size];
        for (int cell = 0; cell < firstCells.length; cell++) {
            firstCells[cell] = cell;
        }
    }

    static Regions of(Puzzle puzzle) {
        Regions regions = new Regions(puzzle.size());
        for (Cage cage : puzzle.cages()) {
            for (int cell : cage.cells()) {
                regions.firstCells[cell] = cage.firstCell();
            }
        }
        return regions;
    }

    void join(int cell, int other) {
        int kept = Math.min(firstCells[cell], firstCells[other]);
        int dropped = Math.max(firstCells[cell], firstCells[other]);
        for (int i = dropped; i < firstCells.length; i++) {
            if (firstCells[i] == dropped) {
                firstCells[i] = kept;
            }
        }
    }

    boolean areJoined(int cell, int other) {
        return firstCells[cell] == firstCells[other];
    }

    /** The cells of each region, in the order of their first cells. */
    List<List<Integer>> list() {
        List<List<Integer>> regions = new ArrayList<>();
        for (int first = 0; first < firstCells.length; first++) {
            List<Integer> cells = new ArrayList<>();
            for (int cell = first; cell < firstCells.length; cell++) {
                if (firstCells[cell] == first) {
                    cells.add(cell);
                }
            }
            if (!cells.isEmpty()) {
                regions.add(cells);
            }
        }
        return regions;
    }
}
