package brassatlas.proof;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import java.util.ArrayList;
import java.util.List;

/** Helpers for a grid's candidates, held as a digit set for each cell. */
public final class Candidates {
    private Candidates() {}

    /** Every digit in an empty cell, and its own digit in any other. */
    public static int[] of(Grid grid) {
        int[] candidates = new int[grid.cellCount()];
        for (int cell = 0; cell < candidates.length; cell++) {
            candidates[cell] = grid.digit(cell) == 0 ? Digits.upTo(grid.size()) : Digits.of(grid.digit(cell));
        }
        return candidates;
    }

    /** The digits of the cells that have one candidate. */
    public static Grid settled(int size, int[] candidates) {
        int[] digits = new int[candidates.length];
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = Digits.isSingle(candidates[cell]) ? Digits.lowest(candidates[cell]) : 0;
        }
        return Grid.of(size, digits);
    }

    /** Those of {@code cells} that have any of {@code digits} as a candidate. */
    public static List<Integer> places(int[] candidates, List<Integer> cells, int digits) {
        List<Integer> places = new ArrayList<>();
        for (int cell : cells) {
            if ((candidates[cell] & digits) != Digits.NONE) {
                places.add(cell);
            }
        }
        return places;
    }

    /** The first cell without a candidate, or {@link Subject#NO_CELL}. */
    public static int emptyCell(int[] candidates) {
        for (int cell = 0; cell < candidates.length; cell++) {
            if (candidates[cell] == Digits.NONE) {
                return cell;
            }
        }
        return Subject.NO_CELL;
    }
}
